name: Lock, ultrahigh security
type: object
token: lock
system:
  size: tiny
  abilities: { str: 60 }
  hp: { value: 150, max: 150 }
  reductions: [{ value: 20 }]
  overrides: { threshold: 35, breakDc: 40 }
  notes: A lock, for when slicing it has failed.
