name: Dual Weapon Mastery I
type: feat
icon: dervish-swords
system:
  bonusFor: [jedi, soldier]
  requires:
    abilities: { dex: 13 }
    baseAttack: 1
  traits: [dualWeaponMastery1]
  notes: Fighting with two weapons that you know costs only −5.
