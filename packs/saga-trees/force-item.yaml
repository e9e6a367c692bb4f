name: Force Item
type: tree
icon: charm
system:
  notes: A prestige tree. Add its talents from your own books.
