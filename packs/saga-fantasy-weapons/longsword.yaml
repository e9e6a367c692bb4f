name: Longsword
type: fantasyWeapon
icon: broadsword
system:
  grip: oneHanded
  damage: 1d8
  damageType: slashing
  notes: A straight blade that leaves a hand for a shield.
