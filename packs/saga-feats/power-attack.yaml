name: Power Attack
type: feat
icon: muscle-up
system:
  traits: [powerAttack]
  notes: Move up to your base attack from melee attack rolls to their damage, which two hands
    double. Needs Strength 13.
