name: Slicer
type: tree
icon: computing
system:
  notes: Getting the better of computers.
