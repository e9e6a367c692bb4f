name: Force Boon
type: feat
icon: star-swirl
system:
  requires: { forceSensitive: true }
  effects:
    - { target: forcePoints, value: 3 }
  notes: Three more Force Points at every new level.
