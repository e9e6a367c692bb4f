name: Martial Arts III
type: feat
icon: high-kick
system:
  bonusFor: [jedi, soldier]
  requires:
    has: [martial-arts-ii]
    baseAttack: 6
  effects:
    - { target: unarmedDie, value: 1 }
    - { target: reflex, value: 1, type: dodge }
  notes: A third step for the unarmed die, and another +1 to Reflex.
