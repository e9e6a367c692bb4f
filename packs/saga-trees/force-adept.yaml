name: Force Adept
type: tree
icon: aura
system:
  notes: A prestige tree. Add its talents from your own books.
