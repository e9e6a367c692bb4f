name: Electrobinoculars
type: equipment
icon: binoculars
system:
  usedFor: [perception]
  price: 1000
  mass: 1
  notes: Bring far things close, by day or night.
