name: Heavy crossbow
type: fantasyWeapon
icon: crossbow
system:
  kind: ranged
  grip: twoHanded
  damage: 1d10
  damageType: piercing
  range: { pointBlank: 24, short: 48, medium: 72, long: 96 }
  shots: { value: 1, max: 1 }
  notes: A stronger crossbow. Reloading it provokes.
