name: Crime Lord
type: class
icon: cigar
system:
  baseAttack: threeQuarters
  defenses: { reflex: 2, will: 4 }
  hitDie: 8
  prestige: true
  mostLevels: 10
  forcePoints: 6
  extra: none
  talents: every
  trees: [infamy, influence, mastermind]
  requires:
    level: 7
    trained: [deception, persuasion]
    talents:
      count: 1
      trees: [fortune, lineage, misfortune]
  effects:
    - { kind: grant, trait: commandCover }
  notes: Runs the underworld from behind a wall of henchmen.
