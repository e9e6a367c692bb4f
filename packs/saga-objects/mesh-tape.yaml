name: Mesh tape
type: object
token: binding
system:
  size: tiny
  abilities: { str: 20 }
  hp: { value: 1, max: 1 }
  overrides: { threshold: 15, breakDc: 20 }
  notes: A binding, to be cut or burst.
