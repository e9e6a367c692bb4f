name: Object, Gargantuan
type: object
token: crate
system:
  size: gargantuan
  abilities: { str: 40 }
  hp: { value: 20, max: 20 }
  reductions: [{ value: 10 }]
  overrides: { threshold: 55, breakDc: 30 }
  notes: Anything manufactured that is about as big as a footbridge.
