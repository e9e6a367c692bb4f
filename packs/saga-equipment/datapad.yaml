name: Datapad
type: equipment
icon: tablet
system:
  usedFor: [useComputer]
  price: 1000
  mass: 0.5
  notes: A hand-held computer for notes, maps and small jobs.
