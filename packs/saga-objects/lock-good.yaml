name: Lock, good
type: object
token: lock
system:
  size: tiny
  abilities: { str: 20 }
  hp: { value: 10, max: 10 }
  reductions: [{ value: 5 }]
  overrides: { threshold: 15, breakDc: 20 }
  notes: A lock, for when slicing it has failed.
