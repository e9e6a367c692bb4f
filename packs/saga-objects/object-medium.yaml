name: Object, Medium
type: object
token: crate
system:
  abilities: { str: 10 }
  hp: { value: 5, max: 5 }
  reductions: [{ value: 5 }]
  overrides: { threshold: 10, breakDc: 15 }
  notes: Anything manufactured that is about as big as a desk.
