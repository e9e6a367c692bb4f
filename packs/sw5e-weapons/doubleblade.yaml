name: Doubleblade
type: sw5eWeapon
icon: dervish-swords
system:
  kind: melee
  properties: [double, finesse, light]
  damageType: kinetic
  secondDamage: 1d6
  twoHands: true
  notes: After an attack in two hands, a bonus action strikes with the other end.
