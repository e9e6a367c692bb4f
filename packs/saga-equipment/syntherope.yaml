name: Syntherope
type: equipment
icon: rope-coil
system:
  notes: 45 meters of light, strong line.
