name: Improved Telepathy
type: technique
icon: brain
system:
  effects:
    - { kind: reroll, roll: useTheForce, use: telepathy, keepsBest: true }
  notes: Reroll a check for telepathy, and keep the better.
