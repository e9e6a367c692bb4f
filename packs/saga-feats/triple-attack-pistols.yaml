name: Triple Attack (pistols)
type: feat
icon: sword-brandish
system:
  weaponGroup: pistols
  traits: [tripleAttack]
  notes: A second extra roll in a full attack with pistols, for another −5. Needs Double Attack with
    them and base attack +11.
