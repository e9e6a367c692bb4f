name: Double Attack (heavy)
type: feat
icon: sword-brandish
system:
  weaponGroup: heavy
  traits: [doubleAttack]
  notes: One more roll in a full attack with heavy weapons, for −5 on every attack until your next
    turn. Needs proficiency and base attack +6.
