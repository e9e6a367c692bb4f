name: Barter
type: talent
icon: toolbox
system:
  tree: fringer
  effects:
    - { kind: reroll, roll: persuasion, use: haggle }
  notes: Reroll a check to haggle, and keep the second result.
