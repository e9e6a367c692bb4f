name: Mace
type: weapon
icon: flanged-mace
system:
  kind: melee
  damage: 1d8
  types: [bludgeoning]
  price: 50
  mass: 2.5
  notes: A weighted head on a short haft.
