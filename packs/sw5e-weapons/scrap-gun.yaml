name: Scrap gun
type: sw5eWeapon
icon: sawed-off-shotgun
system:
  properties: [twoHanded]
  damage: 2d4
  damageType: kinetic
  range: { normal: 30, long: 120 }
  shots: { value: 4, max: 4 }
  notes: Fires metal, so it cannot knock anyone out. Its numbers are our own.
