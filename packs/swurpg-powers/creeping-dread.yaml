name: Creeping dread
type: swurpgPower
icon: terror
system:
  points: 2
  delivery: save
  save: wis
  condition: { id: frightened, duration: encounter, repeatsSave: true }
  fear: true
  notes: Frightens a creature until it makes a Wisdom save.
