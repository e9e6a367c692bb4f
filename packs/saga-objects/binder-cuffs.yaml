name: Binder cuffs
type: object
token: binding
system:
  size: tiny
  abilities: { str: 40 }
  hp: { value: 20, max: 20 }
  reductions: [{ value: 10 }]
  overrides: { threshold: 25, breakDc: 30 }
  notes: A binding, to be cut or burst.
