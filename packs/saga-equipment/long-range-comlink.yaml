name: Long-range comlink
type: equipment
icon: radio-tower
system:
  notes: A larger radio, for calls beyond a pocket set's reach.
