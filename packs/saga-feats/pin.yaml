name: Pin
type: feat
icon: pin
system:
  bonusFor: [soldier]
  requires: { baseAttack: 1 }
  effects:
    - { kind: grant, trait: pin }
  notes: Winning a grapple can leave the foe unable to act or dodge until your next turn.
