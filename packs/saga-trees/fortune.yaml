name: Fortune
type: tree
icon: rolling-dices
system:
  notes: Luck that goes your way.
