name: Shock pike
type: sw5eWeapon
icon: halberd
system:
  kind: melee
  properties: [reach, twoHanded]
  damage: 1d8
  damageType: kinetic
  extraDamage: 1d4
  extraType: lightning
  notes: Reaches 10 feet and adds a jolt to each hit. Its numbers are our own.
