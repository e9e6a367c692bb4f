name: Control
type: tree
icon: meditation
system:
  force: true
  notes: Ruling your own body through the Force.
