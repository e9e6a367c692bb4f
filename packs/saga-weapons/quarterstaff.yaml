name: Quarterstaff
type: weapon
icon: bo
system:
  kind: melee
  size: large
  types: [bludgeoning]
  notes: A plain fighting pole. It is a double weapon, and this is one end.
