name: Greataxe
type: fantasyWeapon
icon: battle-axe
system:
  grip: twoHanded
  damage: 1d12
  damageType: slashing
  notes: A broad axe swung with both hands.
