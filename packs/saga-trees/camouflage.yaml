name: Camouflage
type: tree
icon: hidden
system:
  notes: Staying unseen.
