name: Datapad
type: equipment
icon: tablet
system:
  usedFor: [useComputer]
  notes: A hand-held computer for notes, maps and small jobs.
