name: Creeping dread
type: sw5ePower
icon: terror
system:
  level: 1
  delivery: save
  save: wis
  condition: { id: frightened, duration: rounds, rounds: 10, repeatsSave: true }
  fear: true
  concentration: true
  notes: Frightens a creature while you concentrate, until it makes a Wisdom save.
