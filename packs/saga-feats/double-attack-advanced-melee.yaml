name: Double Attack (advanced melee)
type: feat
icon: sword-brandish
system:
  weaponGroup: advancedMelee
  traits: [doubleAttack]
  notes: One more roll in a full attack with advanced melee weapons, for −5 on every attack until
    your next turn. Needs proficiency and base attack +6.
