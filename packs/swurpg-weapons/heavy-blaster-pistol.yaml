name: Heavy blaster pistol
type: swurpgWeapon
icon: bolter-gun
system:
  properties: [stun]
  damage: 1d8
  notes: A sidearm with a kick, and a stun setting.
