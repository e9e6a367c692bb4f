name: Vibropike
type: swurpgWeapon
icon: halberd
system:
  kind: melee
  properties: [reach]
  damage: 1d8
  damageType: kinetic
  notes: Strikes from 10 feet away.
