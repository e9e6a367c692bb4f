name: Sniper
type: feat
icon: lee-enfield
system:
  bonusFor: [scout, soldier]
  requires:
    has: [precise-shot]
    baseAttack: 4
  traits: [sniper]
  notes: Creatures in the way give no cover against your shots.
