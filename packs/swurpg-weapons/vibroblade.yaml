name: Vibroblade
type: swurpgWeapon
icon: gladius
system:
  kind: melee
  damage: 1d8
  damageType: kinetic
  notes: A humming sword.
