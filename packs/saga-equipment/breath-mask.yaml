name: Breath mask
type: equipment
icon: gas-mask
system:
  notes: Supplies clean air, but is no protection from vacuum.
