name: Glow rod
type: equipment
icon: flashlight
system:
  notes: A hand lamp.
