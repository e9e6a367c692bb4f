name: Toughness
type: feat
icon: heart-beats
system:
  bonusFor: [soldier]
  effects:
    - { target: hitPoints, value: 1, scale: level }
  notes: One more hit point for each level. If your hit points are typed in and not built up level by level, add them yourself.
