name: Force Lightning
type: power
icon: lightning-arc
system:
  descriptors: [dark]
  notes: Hatred leaps from your fingers.
