name: Sniper rifle
type: sw5eWeapon
icon: lee-enfield
system:
  properties: [twoHanded]
  damage: 1d12
  range: { normal: 150, long: 600 }
  shots: { value: 2, max: 2 }
  minimum: { str: 13 }
  notes: Two shots, then a reload. Below Strength 13 it is fired with disadvantage.
