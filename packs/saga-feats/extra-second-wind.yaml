name: Extra Second Wind
type: feat
icon: lungs
system:
  effects:
    - { target: secondWinds, value: 1 }
  notes: One more second wind a day, though still only one in an encounter. Needs training in Endurance.
