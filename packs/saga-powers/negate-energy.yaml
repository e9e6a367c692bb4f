name: Negate Energy
type: power
icon: energy-shield
system:
  cost: reaction
  handler: negateEnergy
  notes: Soak up a blaster bolt unharmed.
