name: Force Stun
type: power
icon: knocked-out-stars
system:
  who: target
  range: 6
  against: fortitudeAndSize
  margin: 5
  results:
    - { steps: 1 }
  forcePoint: { steps: 1, says: One more step down the track }
  notes: Overwhelm a foe's senses.
