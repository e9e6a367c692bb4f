name: Code cylinder
type: equipment
icon: usb-key
system:
  notes: Holds its owner's clearances for doors and terminals.
