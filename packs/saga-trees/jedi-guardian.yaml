name: Jedi Guardian
type: tree
icon: sword-brandish
system:
  notes: The Order's front line.
