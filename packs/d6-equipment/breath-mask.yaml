name: Breath mask
type: d6Equipment
icon: gas-mask
system:
  notes: Makes bad air fit to breathe.
