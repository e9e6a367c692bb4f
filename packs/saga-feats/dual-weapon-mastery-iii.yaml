name: Dual Weapon Mastery III
type: feat
icon: dervish-swords
system:
  bonusFor: [jedi, soldier]
  requires:
    has: [dual-weapon-mastery-ii]
    abilities: { dex: 17 }
    baseAttack: 11
  effects:
    - { kind: suppress, ignores: twoWeapons, when: [proficient] }
  notes: Fighting with two weapons that you know costs nothing.
