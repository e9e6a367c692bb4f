name: Heavy blaster rifle
type: weapon
icon: famas
system:
  group: rifles
  size: large
  damage: 3d10
  types: [energy]
  stun: setting
  range: { pointBlank: 30, short: 60, medium: 150, long: 0 }
  shots: { value: 30, max: 30 }
  ammunition: powerPack
  autofire: setting
  price: 2000
  mass: 6
  notes: A bulky assault weapon that cannot reach long range.
