name: Master Slicer
type: talent
icon: computing
system:
  tree: slicer
  requires:
    has: [gimmick]
  effects:
    - { kind: reroll, roll: useComputer, use: improveAccess, keepsBest: true }
  notes: Reroll a check to improve your access, and keep the better.
