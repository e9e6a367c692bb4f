name: Mastermind
type: tree
icon: brain
system:
  notes: A prestige tree. Add its talents from your own books.
