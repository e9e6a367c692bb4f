name: Charging Fire
type: feat
icon: gunshot
system:
  bonusFor: [soldier]
  requires: { baseAttack: 4 }
  effects:
    - { kind: grant, trait: chargingFire }
  notes: A charge can end in a shot. It gives no bonus to hit, and still lowers your Reflex.
