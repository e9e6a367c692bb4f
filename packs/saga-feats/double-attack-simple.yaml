name: Double Attack (simple)
type: feat
icon: sword-brandish
system:
  weaponGroup: simple
  traits: [doubleAttack]
  notes: One more roll in a full attack with simple weapons, for −5 on every attack until your next
    turn. Needs proficiency and base attack +6.
