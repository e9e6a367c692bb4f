name: Martial Arts I
type: feat
icon: high-kick
system:
  effects:
    - { target: unarmedDie, value: 1 }
    - { target: reflex, value: 1, type: dodge }
  notes: The unarmed die goes up a step, and Reflex gains a +1 dodge bonus.
