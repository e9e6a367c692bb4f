name: Force Thrust
type: power
icon: push
system:
  descriptors: [telekinetic]
  notes: Shove a foe away without touching it.
