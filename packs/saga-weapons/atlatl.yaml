name: Atlatl
type: weapon
icon: thrown-spear
system:
  kind: melee
  group: exotic
  damage: 2d4
  types: [bludgeoning]
  notes: A throwing stick for energy balls, swung here as a club.
