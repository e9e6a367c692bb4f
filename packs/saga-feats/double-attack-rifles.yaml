name: Double Attack (rifles)
type: feat
icon: sword-brandish
system:
  weaponGroup: rifles
  traits: [doubleAttack]
  notes: One more roll in a full attack with rifles, for −5 on every attack until your next turn.
    Needs proficiency and base attack +6.
