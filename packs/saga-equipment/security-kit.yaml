name: Security kit
type: equipment
icon: lockpicks
system:
  usedFor: [mechanics]
  price: 750
  mass: 1
  notes: Probes and bypasses for locks and alarms.
