name: Force Lightning
type: power
icon: lightning-arc
system:
  who: target
  range: 6
  against: reflex
  halfOnMiss: true
  descriptors: [dark]
  handler: lightning
  results:
    - { damage: 8d6, steps: 1 }
  forcePoint: { steps: 1, says: One more step down the track }
  notes: Hatred leaps from your fingers.
