name: Shake It Off
type: feat
icon: heart-beats
system:
  bonusFor: [soldier]
  requires:
    abilities: { con: 13 }
    trained: [endurance]
  effects:
    - { kind: adjust, constant: swiftsToRecover, to: 2 }
  notes: Recovering a step takes two swift actions.
