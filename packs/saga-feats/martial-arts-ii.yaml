name: Martial Arts II
type: feat
icon: high-kick
system:
  effects:
    - { target: unarmedDie, value: 1 }
    - { target: reflex, value: 1, type: dodge }
  notes: A second step for the unarmed die and another +1 to Reflex. Needs Martial Arts I and base
    attack +3.
