name: Vibroblade
type: sw5eWeapon
icon: gladius
system:
  kind: melee
  properties: [versatile]
  damage: 1d8
  damageType: kinetic
  secondDamage: 1d10
  notes: A humming sword that bites deeper in two hands.
