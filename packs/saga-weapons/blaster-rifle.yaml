name: Blaster rifle
type: weapon
icon: steyr-aug
system:
  group: rifles
  damage: 3d8
  types: [energy]
  stun: setting
  range: { pointBlank: 30, short: 60, medium: 150, long: 300 }
  shots: { value: 50, max: 50 }
  ammunition: powerPack
  stock: extended
  autofire: setting
  price: 1000
  mass: 4.5
  notes: The infantry's standard arm, with a stun setting.
