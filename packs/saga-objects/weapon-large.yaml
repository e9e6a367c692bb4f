name: Weapon, Large
type: object
token: gun
system:
  size: large
  abilities: { str: 25 }
  hp: { value: 10, max: 10 }
  reductions: [{ value: 10 }]
  overrides: { threshold: 17, breakDc: 25 }
  notes: A weapon of this size that nobody is holding.
