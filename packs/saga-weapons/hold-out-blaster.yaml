name: Hold-out blaster
type: weapon
icon: ray-gun
system:
  group: pistols
  size: tiny
  damage: 3d4
  types: [energy]
  range: { long: 0 }
  notes: Fits in a sleeve, and cannot reach long range.
