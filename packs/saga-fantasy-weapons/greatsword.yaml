name: Greatsword
type: fantasyWeapon
icon: broadsword
system:
  grip: twoHanded
  damage: 2d6
  damageType: slashing
  notes: A sword as tall as its wielder.
