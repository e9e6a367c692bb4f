name: Double Attack
type: feat
icon: sabers-choc
system:
  bonusFor: [jedi, soldier]
  asks: weaponGroup
  requires: { baseAttack: 6, proficient: true }
  effects:
    - { kind: grant, trait: doubleAttack }
  notes: A full attack with one group of weapons has one more roll. All your attacks take −5 until
    your next turn.
