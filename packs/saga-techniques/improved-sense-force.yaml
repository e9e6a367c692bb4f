name: Improved Sense Force
type: technique
icon: third-eye
system:
  effects:
    - { kind: cost, action: senseForce, cost: move }
  notes: Sensing the Force takes a move action.
