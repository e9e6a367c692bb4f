name: Improved Damage Threshold
type: feat
icon: muscle-up
system:
  effects:
    - { target: threshold, value: 5 }
  notes: +5 to damage threshold. It can be taken more than once.
