name: Blaster carbine
type: weapon
icon: p90
system:
  group: rifles
  damage: 3d8
  types: [energy]
  stun: setting
  range: { pointBlank: 30, short: 60, medium: 150, long: 0 }
  shots: { value: 50, max: 50 }
  ammunition: powerPack
  stock: extended
  carbine: true
  autofire: setting
  price: 900
  mass: 2.2
  notes: A short rifle for corridors. It cannot reach long range.
