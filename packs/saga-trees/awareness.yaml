name: Awareness
type: tree
icon: beast-eye
system:
  notes: Seeing trouble first.
