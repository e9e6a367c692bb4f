name: Blaster carbine
type: swurpgWeapon
icon: p90
system:
  properties: [autofire]
  damage: 1d8
  notes: A short blaster that can sweep a 10-foot square.
