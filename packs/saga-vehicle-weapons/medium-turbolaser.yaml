name: Medium turbolaser
type: weapon
icon: laser-turret
system:
  group: heavy
  size: huge
  damage: 5d10
  types: [energy]
  range: { pointBlank: 600, short: 1200, medium: 3000, long: 6000 }
  mounting:
    station: gunner
    multiplier: 5
    starshipRange: { pointBlank: 4, short: 8, medium: 20, long: 40 }
    capital: true
  notes: It takes −20 against anything smaller than Colossal.
