name: Crush
type: feat
icon: fist
system:
  traits: [crush]
  notes: Pinning a foe deals your unarmed damage too. Needs Pin.
