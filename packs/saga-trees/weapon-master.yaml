name: Weapon Master
type: tree
icon: machine-gun
system:
  notes: A prestige tree. Add its talents from your own books.
