name: Force Disarm
type: power
icon: grab
system:
  descriptors: [telekinetic]
  notes: Pull a weapon out of a foe's hand.
