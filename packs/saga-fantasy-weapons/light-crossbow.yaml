name: Light crossbow
type: fantasyWeapon
icon: crossbow
system:
  kind: ranged
  grip: twoHanded
  damage: 1d8
  damageType: piercing
  range: { pointBlank: 16, short: 32, medium: 48, long: 64 }
  shots: { value: 1, max: 1 }
  notes: Reloading it takes a move action, and provokes.
