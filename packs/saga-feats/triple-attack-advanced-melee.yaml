name: Triple Attack (advanced melee)
type: feat
icon: sword-brandish
system:
  weaponGroup: advancedMelee
  traits: [tripleAttack]
  notes: A second extra roll in a full attack with advanced melee weapons, for another −5. Needs
    Double Attack with them and base attack +11.
