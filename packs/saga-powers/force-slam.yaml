name: Force Slam
type: power
icon: wave-strike
system:
  descriptors: [telekinetic]
  notes: A wave of force bowls over everyone before you.
