name: Inner ward
type: swurpgPower
icon: magic-shield
system:
  points: 1
  activation: bonus
  range: 0
  temporary: { amount: 1d6+2 }
  notes: A bonus action that gives you temporary hit points.
