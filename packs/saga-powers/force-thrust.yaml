name: Force Thrust
type: power
icon: push
system:
  who: target
  range: 12
  descriptors: [telekinetic]
  handler: thrust
  figure: 1
  margin: 5
  results:
    - { damage: 1d6 }
  forcePoint:
    damage: 2d6
    figure: 5
    says: Its check is 5 lower, and a collision deals 2d6 more
  notes: Shove a foe away without touching it.
