name: Light repeating blaster
type: weapon
icon: machine-gun
system:
  group: rifles
  size: large
  damage: 3d8
  types: [energy]
  range: { pointBlank: 30, short: 60, medium: 150, long: 300 }
  autofire: only
  shots: { value: 30, max: 30 }
  ammunition: powerPack
  price: 1200
  mass: 6
  notes: A squad gun that fires only on autofire.
