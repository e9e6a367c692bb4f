name: Club
type: weapon
icon: baton
system:
  kind: melee
  size: small
  types: [bludgeoning]
  notes: A baton, a cudgel or a length of pipe.
