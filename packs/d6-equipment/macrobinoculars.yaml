name: Macrobinoculars
type: d6Equipment
icon: binoculars
system:
  notes: For a closer look at what is far away.
