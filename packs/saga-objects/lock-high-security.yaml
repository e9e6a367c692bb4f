name: Lock, high security
type: object
token: lock
system:
  size: tiny
  abilities: { str: 50 }
  hp: { value: 120, max: 120 }
  reductions: [{ value: 10 }]
  overrides: { threshold: 30, breakDc: 35 }
  notes: A lock, for when slicing it has failed.
