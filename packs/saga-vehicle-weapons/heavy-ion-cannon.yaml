name: Heavy ion cannon
type: weapon
icon: ion-cannon-blast
system:
  group: heavy
  size: huge
  damage: 3d10
  types: [energy, ion]
  range: { pointBlank: 300, short: 600, medium: 1500, long: 3000 }
  mounting:
    station: gunner
    multiplier: 5
    starshipRange: { pointBlank: 2, short: 4, medium: 10, long: 20 }
  notes: It disables a ship, and leaves it whole.
