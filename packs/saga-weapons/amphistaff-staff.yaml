name: Amphistaff (staff)
type: weapon
icon: snake
system:
  kind: melee
  group: exotic
  size: large
  types: [bludgeoning]
  otherEnd: 1d6
  mass: 2
  reminder: One living weapon has three forms. Keep only the form in use in hand, and set the mass of the other two to 0.
  notes: A living weapon held rigid. A full attack can use both ends.
