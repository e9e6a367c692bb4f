name: Martial Arts III
type: feat
icon: high-kick
system:
  effects:
    - { target: unarmedDie, value: 1 }
    - { target: reflex, value: 1, type: dodge }
  notes: A third step for the unarmed die and another +1 to Reflex. Needs Martial Arts II and base
    attack +6.
