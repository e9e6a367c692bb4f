name: Lightsaber
type: weapon
icon: light-sabers
system:
  kind: melee
  group: lightsabers
  damage: 2d8
  types: [energy, slashing]
  price: 3000
  mass: 1
  notes: A blade of energy that ignores damage reduction.
