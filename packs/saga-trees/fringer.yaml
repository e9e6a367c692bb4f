name: Fringer
type: tree
icon: toolbox
system:
  notes: Making do on the frontier.
