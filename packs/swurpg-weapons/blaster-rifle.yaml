name: Blaster rifle
type: swurpgWeapon
icon: steyr-aug
system:
  properties: [autofire]
  damage: 1d10
  notes: Can sweep a 10-foot square. Brace first to steady it.
