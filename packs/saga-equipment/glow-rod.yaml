name: Glow rod
type: equipment
icon: flashlight
system:
  price: 10
  mass: 1
  notes: A hand lamp.
