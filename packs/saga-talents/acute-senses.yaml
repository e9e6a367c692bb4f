name: Acute Senses
type: talent
icon: beast-eye
system:
  tree: awareness
  effects:
    - { kind: reroll, roll: perception }
  notes: Reroll Perception, and keep the second result.
