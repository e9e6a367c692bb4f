name: Club
type: fantasyWeapon
icon: flanged-mace
system:
  grip: oneHanded
  damage: 1d6
  damageType: bludgeoning
  notes: A stout length of wood.
