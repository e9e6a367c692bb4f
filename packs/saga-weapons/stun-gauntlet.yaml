name: Stun gauntlet
type: weapon
icon: gauntlet
system:
  kind: melee
  size: tiny
  damageFrom: unarmed
  damageBonus: 1
  types: [energy]
  stun: only
  mode: stun
  price: 300
  mass: 0.5
  notes: A glove that turns a punch into a stunning jolt, 1 point stronger than the bare fist.
