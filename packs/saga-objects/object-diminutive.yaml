name: Object, Diminutive
type: object
token: crate
system:
  size: diminutive
  abilities: { str: 1 }
  hp: { value: 1, max: 1 }
  overrides: { threshold: 5, breakDc: 10 }
  notes: Anything manufactured that is about as big as a datapad.
