name: Computer console
type: object
token: console
system:
  abilities: { str: 10 }
  hp: { value: 5, max: 5 }
  overrides: { threshold: 10, breakDc: 15 }
  notes: A fixed terminal, easily wrecked.
