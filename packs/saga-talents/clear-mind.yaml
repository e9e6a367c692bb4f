name: Clear Mind
type: talent
icon: third-eye
system:
  tree: jedi-sentinel
  effects:
    - { kind: reroll, roll: useTheForce, use: avoidDetection }
  notes: Reroll a check to hide from those who sense the Force.
