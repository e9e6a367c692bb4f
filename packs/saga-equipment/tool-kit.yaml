name: Tool kit
type: equipment
icon: toolbox
system:
  usedFor: [mechanics]
  price: 250
  mass: 1
  notes: What it takes to repair a droid, a device or a vehicle.
