name: Metal door or airlock
type: object
token: hatch
system:
  abilities: { str: 50 }
  hp: { value: 50, max: 50 }
  reductions: [{ value: 10 }]
  overrides: { threshold: 30, breakDc: 35 }
  notes: One square of it, 5 cm thick.
