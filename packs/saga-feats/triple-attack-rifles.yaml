name: Triple Attack (rifles)
type: feat
icon: sword-brandish
system:
  weaponGroup: rifles
  traits: [tripleAttack]
  notes: A second extra roll in a full attack with rifles, for another −5. Needs Double Attack with
    them and base attack +11.
