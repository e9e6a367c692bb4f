name: Dark Side Devotee
type: tree
icon: warlock-hood
system:
  notes: A prestige tree. Add its talents from your own books.
