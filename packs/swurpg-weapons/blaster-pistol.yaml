name: Blaster pistol
type: swurpgWeapon
icon: ray-gun
system:
  properties: [stun]
  notes: The everyday sidearm, with a stun setting.
