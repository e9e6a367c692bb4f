name: Strong in the Force
type: feat
icon: star-swirl
system:
  bonusFor: [jedi]
  effects:
    - { kind: adjust, constant: forcePointDie, to: 8 }
  notes: Your Force Points roll d8s.
