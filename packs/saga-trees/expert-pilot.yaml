name: Expert Pilot
type: tree
icon: jet-fighter
system:
  notes: A prestige tree. Add its talents from your own books.
