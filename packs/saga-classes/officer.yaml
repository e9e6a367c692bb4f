name: Officer
type: class
icon: star-medal
system:
  defenses: { reflex: 2, will: 4 }
  hitDie: 8
  prestige: true
  mostLevels: 10
  forcePoints: 6
  extra: none
  trees: [military-tactics, commando, leadership]
  requires:
    level: 7
    trained: [tactics]
    talents:
      count: 1
      trees: [commando, leadership]
    judgement: Serves in a military force
  effects:
    - { kind: grant, trait: commandCover }
  activations:
    - name: Share Talent
      fromLevel: 2
      per: day
      who: ally
      results:
        - { lasts: encounter }
      handler: shareTalent
  notes: Makes a squad more than its members.
