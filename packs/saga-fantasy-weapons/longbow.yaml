name: Longbow
type: fantasyWeapon
icon: pocket-bow
system:
  kind: ranged
  grip: twoHanded
  damage: 1d8
  damageType: piercing
  range: { pointBlank: 20, short: 40, medium: 60, long: 80 }
  notes: A tall bow. Arrows are not counted.
