name: Martial Arts II
type: feat
icon: high-kick
system:
  bonusFor: [jedi, soldier]
  requires:
    has: [martial-arts-i]
    baseAttack: 3
  effects:
    - { target: unarmedDie, value: 1 }
    - { target: reflex, value: 1, type: dodge }
  notes: A second step for the unarmed die, and another +1 to Reflex.
