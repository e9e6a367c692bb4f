name: Dual Weapon Mastery II
type: feat
icon: dervish-swords
system:
  bonusFor: [jedi, soldier]
  requires:
    has: [dual-weapon-mastery-i]
    abilities: { dex: 15 }
    baseAttack: 6
  traits: [dualWeaponMastery2]
  notes: Fighting with two weapons that you know costs only −2.
