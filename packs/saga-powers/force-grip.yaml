name: Force Grip
type: power
icon: fist
system:
  who: target
  range: 12
  against: fortitudeAndSize
  halfOnMiss: true
  descriptors: [telekinetic]
  sustained: true
  results:
    - difficulty: 15
      damage: 2d6
      effects:
        - { kind: grant, trait: gripped }
      lasts: theirTurn
    - difficulty: 20
      damage: 4d6
      effects:
        - { kind: grant, trait: gripped }
      lasts: theirTurn
    - difficulty: 25
      damage: 6d6
      effects:
        - { kind: grant, trait: gripped }
      lasts: theirTurn
  forcePoint: { damage: 2d6 }
  notes: Crush a foe from a distance.
