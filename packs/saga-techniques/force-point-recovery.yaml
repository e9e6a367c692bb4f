name: Force Point Recovery
type: technique
icon: star-swirl
system:
  effects:
    - { kind: grant, trait: forcePointRecovery }
  notes: One Force Point that you spent comes back when the encounter ends.
