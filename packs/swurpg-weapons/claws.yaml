name: Claws
type: swurpgWeapon
icon: claw-slashes
system:
  kind: melee
  properties: [natural]
  damageType: kinetic
  notes: A beast's talons.
