name: Weapon Focus (lightsabers)
type: feat
icon: bullseye
system:
  weaponGroup: lightsabers
  effects:
    - { target: attack, value: 1 }
  notes: +1 to attack with lightsabers. Needs proficiency with them.
