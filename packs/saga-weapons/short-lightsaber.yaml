name: Short lightsaber
type: weapon
icon: light-sabers
system:
  kind: melee
  group: lightsabers
  size: small
  damage: 2d6
  types: [energy, slashing]
  notes: A half-length blade for a small hand or an off hand. It ignores damage reduction.
