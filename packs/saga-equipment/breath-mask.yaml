name: Breath mask
type: equipment
icon: gas-mask
system:
  price: 200
  mass: 2
  notes: Supplies clean air, but is no protection from vacuum.
