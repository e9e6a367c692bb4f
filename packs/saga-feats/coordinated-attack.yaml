name: Coordinated Attack
type: feat
icon: three-friends
system:
  bonusFor: [soldier]
  requires: { baseAttack: 2 }
  effects:
    - { kind: grant, trait: coordinatedAttack }
  notes: Aiding an attack or suppressing needs no roll when the foe is adjacent or at point-blank range.
