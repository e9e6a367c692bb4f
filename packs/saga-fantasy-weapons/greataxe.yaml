name: Greataxe
type: fantasyWeapon
icon: battle-axe
system:
  kind: melee
  grip: twoHanded
  damage: 1d12
  damageType: slashing
  notes: A broad axe swung with both hands.
