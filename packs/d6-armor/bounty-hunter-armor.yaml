name: Bounty hunter armor
type: d6Armor
icon: shoulder-armor
system:
  code: 1D
  notes: Mismatched plates that have each stopped something.
