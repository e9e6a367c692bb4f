name: Tool kit
type: equipment
icon: toolbox
system:
  usedFor: [mechanics]
  notes: What it takes to repair a droid, a device or a vehicle.
