name: Vibrospear
type: sw5eWeapon
icon: barbed-spear
system:
  kind: melee
  properties: [thrown, versatile, aquatic]
  damageType: kinetic
  secondDamage: 2d4
  range: { normal: 25, long: 75 }
  notes: Thrown, or thrust with one hand or two. Water does not hinder it.
