name: Object, Colossal
type: object
token: crate
system:
  size: colossal
  abilities: { str: 80 }
  hp: { value: 20, max: 20 }
  reductions: [{ value: 10 }]
  overrides: { threshold: 85, breakDc: 50 }
  notes: Anything manufactured that is about as big as a house.
