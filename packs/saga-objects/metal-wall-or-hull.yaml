name: Metal wall or hull
type: object
token: wall
system:
  abilities: { str: 60 }
  hp: { value: 150, max: 150 }
  reductions: [{ value: 10 }]
  overrides: { threshold: 35, breakDc: 40 }
  notes: One square of it, 15 cm thick.
