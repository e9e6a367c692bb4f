name: Force pike
type: weapon
icon: crescent-staff
system:
  kind: melee
  group: advancedMelee
  damage: 2d8
  types: [piercing, energy]
  stun: setting
  price: 500
  mass: 2
  notes: A pole with a charged point that can be turned down to stun.
