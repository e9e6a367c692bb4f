name: Dual Weapon Mastery III
type: feat
icon: dervish-swords
system:
  bonusFor: [jedi, soldier]
  requires:
    has: [dual-weapon-mastery-ii]
    abilities: { dex: 17 }
    baseAttack: 11
  traits: [dualWeaponMastery3]
  notes: Fighting with two weapons that you know costs nothing.
