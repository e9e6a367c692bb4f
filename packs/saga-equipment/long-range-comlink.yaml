name: Long-range comlink
type: equipment
icon: radio-tower
system:
  price: 250
  mass: 1
  notes: A larger radio, for calls beyond a pocket set's reach.
