name: Tool kit
type: d6Equipment
icon: toolbox
system:
  notes: What the repair skills need.
