name: Weapon Focus (heavy)
type: feat
icon: bullseye
system:
  weaponGroup: heavy
  effects:
    - { target: attack, value: 1 }
  notes: +1 to attack with heavy weapons. Needs proficiency with them.
