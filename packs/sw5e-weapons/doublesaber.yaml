name: Doublesaber
type: sw5eWeapon
icon: sabers-choc
system:
  kind: melee
  properties: [double, finesse]
  damage: 1d8
  secondDamage: 1d8
  twoHands: true
  notes: It is not light, so the bonus attack with its other end needs a feature that allows it.
