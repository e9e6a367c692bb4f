name: Shortbow
type: fantasyWeapon
icon: pocket-bow
system:
  kind: ranged
  grip: twoHanded
  damage: 1d6
  damageType: piercing
  range: { pointBlank: 12, short: 24, medium: 36, long: 48 }
  notes: A light bow. Arrows are not counted.
