name: Ion pistol
type: sw5eWeapon
icon: tesla-coil
system:
  damage: 1d3
  damageType: ion
  range: { normal: 40, long: 160 }
  shots: { value: 16, max: 16 }
  notes: Feeble against flesh, and meant for droids.
