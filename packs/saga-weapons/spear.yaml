name: Spear
type: weapon
icon: barbed-spear
system:
  kind: melee
  damage: 1d8
  types: [piercing]
  throwable: true
  price: 60
  mass: 1.5
  notes: A point on a pole, for thrusting or throwing.
