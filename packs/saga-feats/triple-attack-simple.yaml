name: Triple Attack (simple)
type: feat
icon: sword-brandish
system:
  weaponGroup: simple
  traits: [tripleAttack]
  notes: A second extra roll in a full attack with simple weapons, for another −5. Needs Double
    Attack with them and base attack +11.
