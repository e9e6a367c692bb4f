name: Improved Telepathy
type: technique
icon: brain
system:
  rerolls:
    - { roll: useTheForce, use: telepathy, keepsBest: true }
  notes: Reroll a check for telepathy, and keep the better.
