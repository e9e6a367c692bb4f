name: Sense
type: tree
icon: third-eye
system:
  force: true
  notes: Perceiving through the Force.
