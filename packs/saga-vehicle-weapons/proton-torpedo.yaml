name: Proton torpedo
type: weapon
icon: torpedo
system:
  group: heavy
  size: huge
  damage: 9d10
  types: [energy]
  range: { pointBlank: 450, short: 900, medium: 2250, long: 4500 }
  shots: { value: 6, max: 6 }
  ammunition: torpedo
  mounting:
    station: gunner
    multiplier: 2
    starshipRange: { pointBlank: 3, short: 6, medium: 15, long: 30 }
    guided: true
  notes: If it was aimed and misses, it tries once more.
