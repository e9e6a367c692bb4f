name: Greatsword
type: fantasyWeapon
icon: broadsword
system:
  kind: melee
  grip: twoHanded
  damage: 2d6
  damageType: slashing
  notes: A sword as tall as its wielder.
