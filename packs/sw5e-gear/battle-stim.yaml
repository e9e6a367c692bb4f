name: Battle stim
type: sw5eGear
icon: syringe
system:
  activation: bonus
  range: 5
  temporary: { amount: 2d4 }
  notes: A quick jab that gives temporary hit points. Its numbers are our own.
