name: Code cylinder
type: equipment
icon: usb-key
system:
  price: 500
  mass: 0.1
  notes: Holds its owner's clearances for doors and terminals.
