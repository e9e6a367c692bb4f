name: Lightsaber
type: weapon
icon: light-sabers
system:
  kind: melee
  group: lightsabers
  damage: 2d8
  types: [energy, slashing]
  notes: A blade of energy that ignores damage reduction.
