name: Wooden door
type: object
token: door
system:
  abilities: { str: 10 }
  hp: { value: 25, max: 25 }
  reductions: [{ value: 5 }]
  overrides: { threshold: 10, breakDc: 15 }
  notes: One square of it, 5 cm thick.
