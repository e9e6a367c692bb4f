name: Unseen shove
type: sw5ePower
icon: push
system:
  delivery: save
  save: str
  push: 10
  notes: At will, pushes back by 10 feet a creature that fails a Strength save.
