name: Syntherope
type: equipment
icon: rope-coil
system:
  price: 20
  mass: 2.5
  notes: 45 meters of light, strong line.
