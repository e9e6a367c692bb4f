name: Weapon, Tiny
type: object
token: gun
system:
  size: tiny
  abilities: { str: 10 }
  hp: { value: 2, max: 2 }
  reductions: [{ value: 5 }]
  overrides: { threshold: 10, breakDc: 15 }
  notes: A weapon of this size that nobody is holding.
