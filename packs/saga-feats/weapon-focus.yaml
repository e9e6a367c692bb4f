name: Weapon Focus
type: feat
icon: bullseye
system:
  bonusFor: [jedi, soldier]
  asks: weaponGroup
  requires: { proficient: true }
  effects:
    - { target: attack, value: 1 }
  notes: +1 to hit with one group of weapons, or one exotic weapon.
