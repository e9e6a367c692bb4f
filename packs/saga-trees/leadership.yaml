name: Leadership
type: tree
icon: captain-hat-profile
system:
  notes: Commanding a team.
