name: Syntherope
type: object
token: binding
system:
  size: tiny
  abilities: { str: 30 }
  hp: { value: 4, max: 4 }
  overrides: { threshold: 20, breakDc: 25 }
  notes: A binding, to be cut or burst.
