name: Alter
type: tree
icon: magic-swirl
system:
  force: true
  notes: Changing the world through the Force.
