name: Great Cleave
type: feat
icon: axe-swing
system:
  bonusFor: [jedi, soldier]
  requires:
    has: [cleave]
    baseAttack: 4
  effects:
    - { kind: grant, trait: greatCleave }
  notes: You can Cleave as often as foes fall.
