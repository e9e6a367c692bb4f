name: Triple Crit
type: feat
icon: bleeding-wound
system:
  bonusFor: [jedi, soldier]
  asks: weapon
  requires: { baseAttack: 8, proficient: true }
  effects:
    - { target: criticalMultiplier, value: 1 }
  notes: Critical hits with one weapon deal triple damage.
