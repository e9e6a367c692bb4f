name: Longspear
type: fantasyWeapon
icon: barbed-spear
system:
  grip: twoHanded
  damage: 1d8
  damageType: piercing
  extraReach: 1
  notes: It threatens squares one farther off.
