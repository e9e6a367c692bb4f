name: Object, Huge
type: object
token: crate
system:
  size: huge
  abilities: { str: 20 }
  hp: { value: 10, max: 10 }
  reductions: [{ value: 10 }]
  overrides: { threshold: 35, breakDc: 20 }
  notes: Anything manufactured that is about as big as a conference table.
