name: Lock, average
type: object
token: lock
system:
  size: tiny
  abilities: { str: 10 }
  hp: { value: 5, max: 5 }
  reductions: [{ value: 2 }]
  overrides: { threshold: 10, breakDc: 15 }
  notes: A lock, for when slicing it has failed.
