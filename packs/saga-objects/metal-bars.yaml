name: Metal bars
type: object
token: wall
system:
  abilities: { str: 40 }
  hp: { value: 30, max: 30 }
  reductions: [{ value: 10 }]
  overrides: { threshold: 25, breakDc: 30 }
  notes: One square of it, 2 cm thick.
