name: Object, Small
type: object
token: crate
system:
  size: small
  abilities: { str: 4 }
  hp: { value: 3, max: 3 }
  reductions: [{ value: 2 }]
  overrides: { threshold: 6, breakDc: 12 }
  notes: Anything manufactured that is about as big as a storage bin.
