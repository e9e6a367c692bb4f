name: Rebuke
type: power
icon: magic-shield
system:
  cost: reaction
  handler: rebuke
  margin: 5
  notes: Turn a power back on whoever used it.
