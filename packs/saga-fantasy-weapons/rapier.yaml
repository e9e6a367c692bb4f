name: Rapier
type: fantasyWeapon
icon: fencer
system:
  grip: oneHanded
  damage: 1d6
  damageType: piercing
  notes: A slender thrusting sword.
