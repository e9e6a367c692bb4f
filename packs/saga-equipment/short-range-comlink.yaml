name: Short-range comlink
type: equipment
icon: walkie-talkie
system:
  price: 25
  mass: 0.1
  notes: A pocket radio that carries 50 kilometers.
