name: Double Attack (lightsabers)
type: feat
icon: sword-brandish
system:
  weaponGroup: lightsabers
  traits: [doubleAttack]
  notes: One more roll in a full attack with lightsabers, for −5 on every attack until your next
    turn. Needs proficiency and base attack +6.
