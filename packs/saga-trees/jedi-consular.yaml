name: Jedi Consular
type: tree
icon: conversation
system:
  notes: Words before blades.
