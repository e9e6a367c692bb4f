name: Dual Weapon Mastery I
type: feat
icon: dervish-swords
system:
  bonusFor: [jedi, soldier]
  requires:
    abilities: { dex: 13 }
    baseAttack: 1
  effects:
    - { kind: suppress, ignores: twoWeapons, leaves: -5, when: [proficient] }
  notes: Fighting with two weapons that you know costs only −5.
