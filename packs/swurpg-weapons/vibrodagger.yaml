name: Vibrodagger
type: swurpgWeapon
icon: plain-dagger
system:
  kind: melee
  properties: [finesse, thrown]
  damage: 1d4
  damageType: kinetic
  notes: Wielded with Strength or Dexterity, or thrown.
