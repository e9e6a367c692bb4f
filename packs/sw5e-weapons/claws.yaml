name: Claws
type: sw5eWeapon
icon: claw-slashes
system:
  kind: melee
  properties: [natural]
  damageType: kinetic
  notes: A beast's talons. They take up no hand.
