name: Stun baton
type: weapon
icon: telescopic-baton
system:
  kind: melee
  size: small
  types: [bludgeoning]
  stun: setting
  stunDamage: 2d6
  price: 15
  mass: 0.5
  notes: A guard's baton with a charged tip, which hits harder on stun.
