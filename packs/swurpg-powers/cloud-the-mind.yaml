name: Cloud the mind
type: swurpgPower
icon: misdirection
system:
  points: 2
  delivery: save
  save: wis
  condition: { id: confused, duration: rounds, rounds: 10, repeatsSave: true }
  concentration: true
  notes: Confuses a creature while you concentrate, until it makes a Wisdom save.
