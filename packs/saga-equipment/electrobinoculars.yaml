name: Electrobinoculars
type: equipment
icon: binoculars
system:
  usedFor: [perception]
  notes: Bring far things close, by day or night.
