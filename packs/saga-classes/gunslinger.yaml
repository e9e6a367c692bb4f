name: Gunslinger
type: class
icon: crossed-pistols
system:
  defenses: { reflex: 4, will: 2 }
  hitDie: 8
  prestige: true
  mostLevels: 10
  forcePoints: 6
  extra: none
  trees: [gunslinger, awareness, fortune]
  requires:
    level: 7
    has: [point-blank-shot, precise-shot, quick-draw]
    proficiencies: [pistols]
  effects:
    - target: damage
      value: 1
      when: [ranged, pistols]
      scale: halfClassLevel
  notes: Deadly with a pistol.
