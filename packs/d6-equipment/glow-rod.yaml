name: Glow rod
type: d6Equipment
icon: flashlight
system:
  notes: Lights a room.
