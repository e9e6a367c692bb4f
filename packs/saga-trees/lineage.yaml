name: Lineage
type: tree
icon: contract
system:
  notes: The gifts of a good family.
