name: Bite
type: sw5eWeapon
icon: fangs
system:
  kind: melee
  properties: [natural]
  damage: 1d10
  damageType: kinetic
  notes: A beast's jaws. They take up no hand.
