name: Chain
type: object
token: binding
system:
  size: tiny
  abilities: { str: 32 }
  hp: { value: 5, max: 5 }
  reductions: [{ value: 10 }]
  overrides: { threshold: 26, breakDc: 26 }
  notes: A binding, to be cut or burst.
