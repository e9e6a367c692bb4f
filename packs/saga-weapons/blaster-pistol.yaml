name: Blaster pistol
type: weapon
icon: ray-gun
system:
  group: pistols
  size: small
  damage: 3d6
  types: [energy]
  stun: setting
  shots: { value: 100, max: 100 }
  ammunition: powerPack
  price: 500
  mass: 1
  notes: The everyday sidearm, with a stun setting.
