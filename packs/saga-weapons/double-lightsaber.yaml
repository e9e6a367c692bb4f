name: Double lightsaber
type: weapon
icon: light-sabers
system:
  kind: melee
  group: lightsabers
  size: large
  damage: 2d8
  types: [energy, slashing]
  otherEnd: 2d8
  price: 7000
  mass: 2
  notes: Two blades on one hilt, ignoring damage reduction. A full attack can use both.
