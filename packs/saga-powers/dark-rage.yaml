name: Dark Rage
type: power
icon: screaming
system:
  cost: swift
  descriptors: [dark]
  results:
    - difficulty: 15
      effects:
        - { target: attack, value: 2, type: rage, when: [melee] }
        - { target: damage, value: 2, type: rage, when: [melee] }
        - { kind: grant, trait: impatient }
      lasts: thisTurn
    - difficulty: 20
      effects:
        - { target: attack, value: 4, type: rage, when: [melee] }
        - { target: damage, value: 4, type: rage, when: [melee] }
        - { kind: grant, trait: impatient }
      lasts: thisTurn
    - difficulty: 25
      effects:
        - { target: attack, value: 6, type: rage, when: [melee] }
        - { target: damage, value: 6, type: rage, when: [melee] }
        - { kind: grant, trait: impatient }
      lasts: thisTurn
  forcePoint: { lastsEncounter: true, says: The rage lasts the encounter }
  notes: Fury makes your blows land harder.
