name: Weapon, Huge
type: object
token: gun
system:
  size: huge
  abilities: { str: 30 }
  hp: { value: 20, max: 20 }
  reductions: [{ value: 10 }]
  overrides: { threshold: 30, breakDc: 30 }
  notes: A weapon of this size that nobody is holding.
