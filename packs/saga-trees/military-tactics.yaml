name: Military Tactics
type: tree
icon: star-medal
system:
  notes: A prestige tree. Add its talents from your own books.
