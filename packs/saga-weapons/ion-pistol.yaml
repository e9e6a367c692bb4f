name: Ion pistol
type: weapon
icon: tesla-coil
system:
  group: pistols
  size: small
  damage: 3d6
  types: [energy, ion]
  shots: { value: 30, max: 30 }
  ammunition: powerPack
  price: 250
  mass: 1
  notes: A sidearm for shutting down droids and electronics.
