name: Weapon Focus (advanced melee)
type: feat
icon: bullseye
system:
  weaponGroup: advancedMelee
  effects:
    - { target: attack, value: 1 }
  notes: +1 to attack with advanced melee weapons. Needs proficiency with them.
