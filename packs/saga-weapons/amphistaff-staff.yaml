name: Amphistaff (staff)
type: weapon
icon: snake
system:
  kind: melee
  group: exotic
  size: large
  types: [bludgeoning]
  otherEnd: 1d6
  notes: A living weapon held rigid. A full attack can use both ends.
