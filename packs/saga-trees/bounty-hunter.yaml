name: Bounty Hunter
type: tree
icon: human-target
system:
  notes: A prestige tree. Add its talents from your own books.
