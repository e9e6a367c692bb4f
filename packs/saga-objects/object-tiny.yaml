name: Object, Tiny
type: object
token: crate
system:
  size: tiny
  abilities: { str: 1 }
  hp: { value: 2, max: 2 }
  overrides: { threshold: 5, breakDc: 10 }
  notes: Anything manufactured that is about as big as a portable computer.
