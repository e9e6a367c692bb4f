name: Weapon, Medium
type: object
token: gun
system:
  abilities: { str: 20 }
  hp: { value: 10, max: 10 }
  reductions: [{ value: 5 }]
  overrides: { threshold: 15, breakDc: 20 }
  notes: A weapon of this size that nobody is holding.
