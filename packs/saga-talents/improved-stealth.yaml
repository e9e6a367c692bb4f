name: Improved Stealth
type: talent
icon: hidden
system:
  tree: camouflage
  rerolls:
    - { roll: stealth }
  notes: Reroll Stealth, and keep the second result.
