name: Ion rifle
type: weapon
icon: tesla-coil
system:
  group: rifles
  damage: 3d8
  types: [energy, ion]
  range: { pointBlank: 30, short: 60, medium: 150, long: 300 }
  shots: { value: 20, max: 20 }
  ammunition: powerPack
  price: 800
  mass: 3.1
  notes: A long gun for stopping droids and machines at a distance.
