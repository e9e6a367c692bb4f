name: Hold-out blaster
type: weapon
icon: ray-gun
system:
  group: pistols
  size: tiny
  damage: 3d4
  types: [energy]
  range: { long: 0 }
  shots: { value: 6, max: 6 }
  ammunition: energyCell
  notes: Fits in a sleeve, and cannot reach long range.
