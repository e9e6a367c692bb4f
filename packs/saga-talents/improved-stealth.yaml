name: Improved Stealth
type: talent
icon: hidden
system:
  tree: camouflage
  effects:
    - { kind: reroll, roll: stealth }
  notes: Reroll Stealth, and keep the second result.
