name: Rebuke
type: power
icon: magic-shield
system:
  cost: reaction
  notes: Turn a power back on whoever used it.
