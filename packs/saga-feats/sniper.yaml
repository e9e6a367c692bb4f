name: Sniper
type: feat
icon: lee-enfield
system:
  bonusFor: [scout, soldier]
  requires:
    has: [precise-shot]
    baseAttack: 4
  effects:
    - { kind: suppress, ignores: softCover }
  notes: Creatures in the way give no cover against your shots.
