name: Crush
type: feat
icon: broken-bone
system:
  bonusFor: [soldier]
  requires:
    has: [pin]
    baseAttack: 1
  effects:
    - { kind: grant, trait: crush }
  notes: Pinning a foe also deals your unarmed or claw damage.
