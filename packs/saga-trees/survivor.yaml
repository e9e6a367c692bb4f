name: Survivor
type: tree
icon: compass
system:
  notes: Coming through alive.
