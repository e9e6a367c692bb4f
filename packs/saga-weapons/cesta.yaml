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
  notes: A long pole with a cup for energy balls. It reaches 2 squares.
