name: Ion pistol
type: weapon
icon: tesla-coil
system:
  group: pistols
  size: small
  damage: 3d6
  types: [energy, ion]
  notes: A sidearm for shutting down droids and electronics.
