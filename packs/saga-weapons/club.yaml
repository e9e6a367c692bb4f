name: Club
type: weapon
icon: baton
system:
  kind: melee
  size: small
  types: [bludgeoning]
  price: 15
  mass: 0.5
  notes: A baton, a cudgel or a length of pipe.
