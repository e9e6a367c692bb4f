name: Force Slam
type: power
icon: wave-strike
system:
  who: cone
  range: 6
  against: fortitudeAndSize
  halfOnMiss: true
  descriptors: [telekinetic]
  results:
    - { damage: 4d6, prone: true }
  forcePoint: { damage: 2d6 }
  notes: A wave of force bowls over everyone before you.
