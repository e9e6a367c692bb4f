name: Clear Mind
type: talent
icon: third-eye
system:
  tree: jedi-sentinel
  rerolls:
    - { roll: useTheForce, use: avoidDetection }
  notes: Reroll a check to hide from those who sense the Force.
