name: Triple Attack
type: feat
icon: sabers-choc
system:
  bonusFor: [jedi, soldier]
  asks: weaponGroup
  requires:
    hasForSame: [double-attack]
    baseAttack: 11
  effects:
    - { kind: grant, trait: tripleAttack }
  notes: A third roll in a full attack with that group, for a further −5 on all of them.
