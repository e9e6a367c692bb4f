name: Blast door
type: object
token: hatch
system:
  abilities: { str: 70 }
  hp: { value: 750, max: 750 }
  reductions: [{ value: 10 }]
  overrides: { threshold: 40, breakDc: 45 }
  notes: One square of it, 50 cm thick.
