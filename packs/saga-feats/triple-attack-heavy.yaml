name: Triple Attack (heavy)
type: feat
icon: sword-brandish
system:
  weaponGroup: heavy
  traits: [tripleAttack]
  notes: A second extra roll in a full attack with heavy weapons, for another −5. Needs Double
    Attack with them and base attack +11.
