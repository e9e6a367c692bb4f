name: Extra Rage
type: feat
icon: screaming
system:
  mostPicks: 99
  requires: { rage: true }
  effects:
    - { target: rages, value: 1 }
  notes: You can rage once more each day.
