name: Improved Initiative
type: talent
icon: beast-eye
system:
  tree: awareness
  requires:
    has: [acute-senses]
  effects:
    - { kind: reroll, roll: initiative }
  notes: Reroll Initiative, and keep the second result.
