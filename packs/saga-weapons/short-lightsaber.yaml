name: Short lightsaber
type: weapon
icon: light-sabers
system:
  kind: melee
  group: lightsabers
  size: small
  damage: 2d6
  types: [energy, slashing]
  price: 2500
  mass: 0.5
  notes: A half-length blade for a small hand or an off hand. It ignores damage reduction.
