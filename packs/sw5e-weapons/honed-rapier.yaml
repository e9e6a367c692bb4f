name: Honed rapier
type: sw5eWeapon
icon: piercing-sword
system:
  kind: melee
  properties: [finesse]
  damageType: kinetic
  criticalRange: 2
  notes: Scores a critical hit on 19 or 20. Its numbers are our own.
