name: Portable computer
type: equipment
icon: laptop
system:
  usedFor: [useComputer]
  notes: A full workstation in a case.
