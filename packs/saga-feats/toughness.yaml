name: Toughness
type: feat
icon: heart-beats
system:
  bonusFor: [soldier]
  effects:
    - { target: hitPoints, value: 1, scale: level }
  notes: One more hit point for each level.
