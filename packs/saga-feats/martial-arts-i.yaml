name: Martial Arts I
type: feat
icon: high-kick
system:
  bonusFor: [jedi, soldier]
  effects:
    - { target: unarmedDie, value: 1 }
    - { target: reflex, value: 1, type: dodge }
    - { kind: grant, trait: martialArts }
  notes: Unarmed attacks go up a die and do not provoke, and Reflex gains a +1 dodge bonus.
