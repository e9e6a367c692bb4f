name: Amphistaff (staff)
type: weapon
icon: snake
system:
  kind: melee
  group: exotic
  size: large
  types: [bludgeoning]
  notes: A living weapon held rigid. It is a double weapon, and this is one end.
