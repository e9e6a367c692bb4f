name: Gunslinger
type: tree
icon: crossed-pistols
system:
  notes: A prestige tree. Add its talents from your own books.
