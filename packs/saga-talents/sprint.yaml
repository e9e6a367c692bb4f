name: Sprint
type: talent
icon: compass
system:
  tree: survivor
  effects:
    - { kind: adjust, constant: runMultiplier, to: 5 }
  notes: You run at five times your speed.
