name: Knife
type: weapon
icon: bowie-knife
system:
  kind: melee
  size: tiny
  damage: 1d4
  types: [slashing, piercing]
  throwable: true
  price: 25
  mass: 1
  notes: A short blade that is easy to hide and can be thrown.
