name: Heavy blaster pistol
type: weapon
icon: ray-gun
system:
  group: pistols
  damage: 3d8
  types: [energy]
  stun: setting
  range: { long: 0 }
  shots: { value: 50, max: 50 }
  ammunition: powerPack
  price: 750
  mass: 1.3
  notes: A rifle's punch in one hand, but it cannot reach long range.
