name: Weapon Focus (pistols)
type: feat
icon: bullseye
system:
  weaponGroup: pistols
  effects:
    - { target: attack, value: 1 }
  notes: +1 to attack with pistols. Needs proficiency with them.
