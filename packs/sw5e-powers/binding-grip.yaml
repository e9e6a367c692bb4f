name: Binding grip
type: sw5ePower
icon: grab
system:
  level: 2
  delivery: save
  save: str
  range: 60
  condition: { id: restrained, duration: rounds, rounds: 10, repeatsSave: true }
  concentration: true
  notes: Restrains a creature while you concentrate, until it makes a Strength save.
