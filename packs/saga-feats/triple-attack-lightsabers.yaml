name: Triple Attack (lightsabers)
type: feat
icon: sword-brandish
system:
  weaponGroup: lightsabers
  traits: [tripleAttack]
  notes: A second extra roll in a full attack with lightsabers, for another −5. Needs Double Attack
    with them and base attack +11.
