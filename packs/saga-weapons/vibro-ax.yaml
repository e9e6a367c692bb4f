name: Vibro-ax
type: weapon
icon: battle-axe
system:
  kind: melee
  group: advancedMelee
  size: large
  damage: 2d10
  types: [slashing]
  notes: A long, powered axe that takes both hands.
