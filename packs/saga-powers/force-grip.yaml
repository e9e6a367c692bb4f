name: Force Grip
type: power
icon: fist
system:
  descriptors: [telekinetic]
  notes: Crush a foe from a distance.
