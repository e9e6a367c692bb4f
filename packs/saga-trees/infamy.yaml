name: Infamy
type: tree
icon: cigar
system:
  notes: A prestige tree. Add its talents from your own books.
