name: Battleaxe
type: fantasyWeapon
icon: battle-axe
system:
  grip: oneHanded
  damage: 1d8
  damageType: slashing
  notes: A heavy blade on a short haft.
