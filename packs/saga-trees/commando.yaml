name: Commando
type: tree
icon: steyr-aug
system:
  notes: Squad tactics.
