name: Liquid tape
type: object
token: binding
system:
  size: tiny
  abilities: { str: 28 }
  hp: { value: 2, max: 2 }
  overrides: { threshold: 19, breakDc: 24 }
  notes: A binding, to be cut or burst.
