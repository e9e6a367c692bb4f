name: Vibrodagger
type: sw5eWeapon
icon: plain-dagger
system:
  kind: melee
  properties: [finesse, light, thrown, aquatic]
  damage: 1d4
  damageType: kinetic
  range: { normal: 20, long: 60 }
  notes: For the off hand or for throwing. Water does not hinder it.
