name: Object, Large
type: object
token: crate
system:
  size: large
  abilities: { str: 10 }
  hp: { value: 10, max: 10 }
  reductions: [{ value: 5 }]
  overrides: { threshold: 20, breakDc: 15 }
  notes: Anything manufactured that is about as big as a bed.
