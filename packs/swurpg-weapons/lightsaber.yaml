name: Lightsaber
type: swurpgWeapon
icon: light-sabers
system:
  kind: melee
  properties: [finesse]
  damage: 2d8
  notes: A blade of light, wielded with Strength or Dexterity.
