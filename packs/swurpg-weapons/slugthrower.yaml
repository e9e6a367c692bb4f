name: Slugthrower
type: swurpgWeapon
icon: winchester-rifle
system:
  damage: 1d8
  damageType: kinetic
  notes: Fires metal, so it adds Dexterity to its damage.
