name: Improved Defenses
type: feat
icon: shield
system:
  effects:
    - { target: defenses, value: 1 }
  notes: Reflex, Fortitude and Will are each 1 higher.
