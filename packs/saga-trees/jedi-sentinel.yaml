name: Jedi Sentinel
type: tree
icon: third-eye
system:
  notes: Hunters of the dark side.
