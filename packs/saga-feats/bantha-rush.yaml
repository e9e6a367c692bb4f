name: Bantha Rush
type: feat
icon: push
system:
  bonusFor: [soldier]
  requires:
    abilities: { str: 13 }
    baseAttack: 1
  effects:
    - { kind: grant, trait: banthaRush }
  notes: A melee hit can drive a foe back a square, unless it is held or more than one size larger.
