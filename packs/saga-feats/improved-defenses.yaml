name: Improved Defenses
type: feat
icon: armor-upgrade
system:
  effects:
    - { target: defenses, value: 1 }
  notes: +1 to all three defenses.
