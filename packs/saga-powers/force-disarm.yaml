name: Force Disarm
type: power
icon: grab
system:
  who: target
  range: 12
  against: reflex
  descriptors: [telekinetic]
  handler: disarm
  forcePoint: { says: The weapon takes the check as damage instead }
  notes: Pull a weapon out of a foe's hand.
