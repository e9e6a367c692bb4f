name: Security kit
type: equipment
icon: lockpicks
system:
  usedFor: [mechanics]
  notes: Probes and bypasses for locks and alarms.
