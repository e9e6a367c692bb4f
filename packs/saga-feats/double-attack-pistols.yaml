name: Double Attack (pistols)
type: feat
icon: sword-brandish
system:
  weaponGroup: pistols
  traits: [doubleAttack]
  notes: One more roll in a full attack with pistols, for −5 on every attack until your next turn.
    Needs proficiency and base attack +6.
