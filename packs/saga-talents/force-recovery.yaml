name: Force Recovery
type: talent
icon: meditation
system:
  tree: control
  requires:
    has: [equilibrium]
  effects:
    - { kind: grant, trait: forceRecovery }
  notes: A second wind heals 1d6 more for each Force Point that you hold, up to ten.
