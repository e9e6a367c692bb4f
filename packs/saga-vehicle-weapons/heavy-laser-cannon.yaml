name: Heavy laser cannon
type: weapon
icon: laser-blast
system:
  group: heavy
  size: huge
  damage: 5d10
  types: [energy]
  range: { pointBlank: 150, short: 300, medium: 750, long: 1500 }
  mounting:
    station: gunner
    multiplier: 2
    starshipRange: { pointBlank: 1, short: 2, medium: 5, long: 10 }
  notes: Add one die for two linked guns, and two for four.
