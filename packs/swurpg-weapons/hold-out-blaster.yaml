name: Hold-out blaster
type: swurpgWeapon
icon: pistol-gun
system:
  properties: [stun]
  damage: 1d4
  notes: Fits in a sleeve, and can be set to stun.
