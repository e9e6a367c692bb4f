name: Skirmisher
type: talent
icon: backstab
system:
  tree: misfortune
  effects:
    - { kind: grant, trait: skirmisher }
  notes: After moving 2 squares or more, you have +1 to hit until your next turn.
