name: Whirlwind Attack
type: feat
icon: sword-spin
system:
  requires:
    abilities: { dex: 13 }
    has: [melee-defense]
    baseAttack: 4
  effects:
    - { kind: grant, trait: whirlwindAttack }
  notes: As a full-round action, one melee roll strikes at everyone in reach.
