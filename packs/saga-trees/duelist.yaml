name: Duelist
type: tree
icon: fencer
system:
  notes: A prestige tree. Add its talents from your own books.
