name: Precise Shot
type: feat
icon: human-target
system:
  bonusFor: [scoundrel, scout, soldier]
  requires:
    has: [point-blank-shot]
  effects:
    - { kind: suppress, ignores: intoMelee }
  notes: You can fire into a melee without the −5.
