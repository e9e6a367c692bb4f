name: Weapon Proficiency
type: feat
icon: pistol-gun
system:
  asks: weaponGroup
  effects:
    - { kind: proficiency, proficiency: chosen }
  notes: You know how to use one group of weapons.
