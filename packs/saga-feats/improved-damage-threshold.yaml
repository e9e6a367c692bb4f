name: Improved Damage Threshold
type: feat
icon: muscle-up
system:
  mostPicks: 99
  effects:
    - { target: threshold, value: 5 }
  notes: Your damage threshold is 5 higher.
