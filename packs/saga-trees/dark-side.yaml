name: Dark Side
type: tree
icon: warlock-hood
system:
  force: true
  notes: The quick path.
