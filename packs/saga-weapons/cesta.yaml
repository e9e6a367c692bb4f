name: Cesta
type: weapon
icon: wizard-staff
system:
  kind: melee
  group: exotic
  size: large
  damage: 2d4
  types: [bludgeoning]
  extraReach: 1
  price: 100
  mass: 1.8
  reminder: It also hurls energy balls. For that, attack with the ball and give it the ranges of a simple weapon (20, 40, 60, 80).
  notes: A long pole with a cup for energy balls. It reaches 2 squares.
