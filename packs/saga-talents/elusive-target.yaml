name: Elusive Target
type: talent
icon: sword-brandish
system:
  tree: jedi-guardian
  effects:
    - { target: foeAttack, value: -5, when: [intoMelee] }
  notes: Shots at you while you are in a melee take a further −5.
