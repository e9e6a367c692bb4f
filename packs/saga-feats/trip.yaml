name: Trip
type: feat
icon: falling
system:
  bonusFor: [soldier]
  requires: { baseAttack: 1 }
  effects:
    - { kind: grant, trait: trip }
  notes: Winning a grapple can put the foe on the ground.
