name: Permacrete wall
type: object
token: wall
system:
  abilities: { str: 50 }
  hp: { value: 150, max: 150 }
  reductions: [{ value: 10 }]
  overrides: { threshold: 30, breakDc: 35 }
  notes: One square of it, 30 cm thick.
