name: Weapon, Small
type: object
token: gun
system:
  size: small
  abilities: { str: 15 }
  hp: { value: 5, max: 5 }
  reductions: [{ value: 5 }]
  overrides: { threshold: 12, breakDc: 17 }
  notes: A weapon of this size that nobody is holding.
