name: Sith
type: tree
icon: crowned-skull
system:
  notes: A prestige tree. Add its talents from your own books.
