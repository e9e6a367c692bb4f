name: Running Attack
type: feat
icon: run
system:
  bonusFor: [jedi, scoundrel, scout, soldier]
  requires:
    abilities: { dex: 13 }
  effects:
    - { kind: grant, trait: runningAttack }
  notes: You can attack in the middle of a move, and then finish it.
