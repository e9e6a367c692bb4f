name: Portable computer
type: equipment
icon: laptop
system:
  usedFor: [useComputer]
  price: 5000
  mass: 2
  notes: A full workstation in a case.
