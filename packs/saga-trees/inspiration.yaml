name: Inspiration
type: tree
icon: laurel-crown
system:
  notes: Bringing out the best in allies.
