name: Bite
type: swurpgWeapon
icon: fangs
system:
  kind: melee
  properties: [natural]
  damage: 1d8
  damageType: kinetic
  extraDamage: 1d4
  extraType: toxic
  notes: A beast's jaws, wet with venom.
