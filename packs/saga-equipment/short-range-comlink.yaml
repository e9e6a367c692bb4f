name: Short-range comlink
type: equipment
icon: walkie-talkie
system:
  notes: A pocket radio that carries 50 kilometers.
