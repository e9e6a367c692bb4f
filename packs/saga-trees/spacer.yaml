name: Spacer
type: tree
icon: astronaut-helmet
system:
  notes: Life aboard ship.
