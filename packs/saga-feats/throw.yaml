name: Throw
type: feat
icon: falling
system:
  bonusFor: [soldier]
  requires:
    has: [trip]
    baseAttack: 1
  effects:
    - { kind: grant, trait: throw }
  reminder: Move the thrown foe's token.
  notes: A foe that you trip also takes your unarmed damage, and lands up to a square beyond your reach.
