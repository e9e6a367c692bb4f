name: Mace
type: weapon
icon: flanged-mace
system:
  kind: melee
  damage: 1d8
  types: [bludgeoning]
  notes: A weighted head on a short haft.
