name: Beast
type: class
icon: beast-eye
system:
  heroic: false
  effects:
    - { target: damage, value: 1, scale: halfClassLevel, when: [natural] }
    - { kind: grant, trait: beast }
  baseAttack: threeQuarters
  hitDie: 8
  talents: none
  extra: none
  forcePoints: 0
  destinyPoints: 0
  trainedSkills: 1
  classSkills: [acrobatics, climb, endurance, initiative, jump, perception, stealth, survival, swim]
  notes: An animal, which fights with the weapons that it was born with.
