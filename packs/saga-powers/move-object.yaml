name: Move Object
type: power
icon: stone-block
system:
  who: target
  range: 12
  against: will
  descriptors: [telekinetic]
  sustained: true
  handler: moveObject
  figure: 6
  results:
    - { difficulty: 15, damage: 2d6 }
    - { difficulty: 20, damage: 4d6 }
    - { difficulty: 25, damage: 6d6 }
    - { difficulty: 30, damage: 8d6 }
    - { difficulty: 35, damage: 10d6 }
  forcePoint: { damage: 2d6, figure: 1, says: One size larger and 2d6 more }
  destinyPoint: { damage: 6d6, figure: 3, says: Three sizes larger and 6d6 more }
  reminder: Target a second token to hurl the first at it. Otherwise, move the token by hand.
  notes: Lift something, carry it or hurl it.
