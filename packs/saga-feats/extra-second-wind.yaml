name: Extra Second Wind
type: feat
icon: lungs
system:
  mostPicks: 99
  requires:
    trained: [endurance]
  effects:
    - { target: secondWinds, value: 1 }
  notes: One more second wind a day, though still only one in an encounter.
