name: Jensaarai Defender
type: tree
icon: cape-armor
system:
  force: true
  notes: The ways of the armored defenders.
