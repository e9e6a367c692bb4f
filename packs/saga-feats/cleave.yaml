name: Cleave
type: feat
icon: axe-swing
system:
  bonusFor: [jedi, soldier]
  requires:
    has: [power-attack]
  effects:
    - { kind: grant, trait: cleave }
  notes: Once a round, felling a foe in melee lets you strike another in reach.
