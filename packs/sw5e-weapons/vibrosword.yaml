name: Vibrosword
type: sw5eWeapon
icon: two-handed-sword
system:
  kind: melee
  properties: [twoHanded]
  damage: 2d6
  damageType: kinetic
  minimum: { dex: 11 }
  notes: Long and unwieldy. Below Dexterity 11 it is swung with disadvantage.
