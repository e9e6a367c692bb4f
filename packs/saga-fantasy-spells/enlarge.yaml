name: Enlarge
type: fantasySpell
icon: muscle-up
system:
  defense: none
  range: 6
  resizes: enlarged
  rounds: 10
  notes: The target and its weapons grow one size.
