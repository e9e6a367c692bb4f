name: Weapon Focus (rifles)
type: feat
icon: bullseye
system:
  weaponGroup: rifles
  effects:
    - { target: attack, value: 1 }
  notes: +1 to attack with rifles. Needs proficiency with them.
