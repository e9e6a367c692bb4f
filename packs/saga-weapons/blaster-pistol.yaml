name: Blaster pistol
type: weapon
icon: ray-gun
system:
  group: pistols
  size: small
  damage: 3d6
  types: [energy]
  stun: setting
  notes: The everyday sidearm, with a stun setting.
