name: Vibro-ax
type: weapon
icon: battle-axe
system:
  kind: melee
  group: advancedMelee
  size: large
  damage: 2d10
  types: [slashing]
  price: 500
  mass: 6
  notes: A long, powered axe that takes both hands.
