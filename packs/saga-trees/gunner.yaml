name: Gunner
type: tree
icon: minigun
system:
  notes: A prestige tree. Add its talents from your own books.
