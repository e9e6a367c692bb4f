name: Lock, cheap
type: object
token: lock
system:
  size: tiny
  abilities: { str: 1 }
  hp: { value: 1, max: 1 }
  overrides: { threshold: 5, breakDc: 10 }
  notes: A lock, for when slicing it has failed.
