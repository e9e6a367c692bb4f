name: Quarterstaff
type: weapon
icon: bo
system:
  kind: melee
  size: large
  types: [bludgeoning]
  otherEnd: 1d6
  price: 65
  mass: 1.8
  notes: A plain fighting pole. A full attack can use both ends.
