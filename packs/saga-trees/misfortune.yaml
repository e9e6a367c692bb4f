name: Misfortune
type: tree
icon: backstab
system:
  notes: Luck that goes against your foes.
