name: Dual Weapon Mastery II
type: feat
icon: dervish-swords
system:
  bonusFor: [jedi, soldier]
  requires:
    has: [dual-weapon-mastery-i]
    abilities: { dex: 15 }
    baseAttack: 6
  effects:
    - { kind: suppress, ignores: twoWeapons, leaves: -2, when: [proficient] }
  notes: Fighting with two weapons that you know costs only −2.
