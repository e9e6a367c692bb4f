name: Atlatl
type: weapon
icon: thrown-spear
system:
  kind: melee
  group: exotic
  damage: 2d4
  types: [bludgeoning]
  price: 50
  mass: 1.5
  reminder: It also hurls energy balls. For that, attack with the ball and give it the ranges of a simple weapon (20, 40, 60, 80).
  notes: A throwing stick for energy balls, swung here as a club.
