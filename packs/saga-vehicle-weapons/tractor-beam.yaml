name: Tractor beam
type: weapon
icon: magnet-blast
system:
  group: heavy
  size: huge
  damage: "0"
  types: [energy]
  range: { pointBlank: 150, short: 300, medium: 750, long: 1500 }
  mounting:
    station: gunner
    multiplier: 1
    starshipRange: { pointBlank: 1, short: 2, medium: 5, long: 10 }
    tractor: true
  notes: A hit does no damage, and leads to opposed grapple checks.
