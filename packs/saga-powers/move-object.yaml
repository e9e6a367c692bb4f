name: Move Object
type: power
icon: stone-block
system:
  descriptors: [telekinetic]
  notes: Lift something, carry it or hurl it.
