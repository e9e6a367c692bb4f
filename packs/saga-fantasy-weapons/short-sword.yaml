name: Short sword
type: fantasyWeapon
icon: gladius
system:
  grip: light
  damage: 1d6
  damageType: piercing
  notes: A stabbing blade, handy in close quarters.
