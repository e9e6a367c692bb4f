name: Negate Energy
type: power
icon: energy-shield
system:
  cost: reaction
  notes: Soak up a blaster bolt unharmed.
