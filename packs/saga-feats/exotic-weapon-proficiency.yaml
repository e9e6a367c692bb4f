name: Exotic Weapon Proficiency
type: feat
icon: crossbow
system:
  bonusFor: [noble, soldier]
  asks: exoticWeapon
  requires: { baseAttack: 1 }
  effects:
    - { kind: proficiency, proficiency: chosen }
  notes: You know how to use one exotic weapon.
