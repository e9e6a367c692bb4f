name: Weapon Focus (simple)
type: feat
icon: bullseye
system:
  weaponGroup: simple
  effects:
    - { target: attack, value: 1 }
  notes: +1 to attack with simple weapons. Needs proficiency with them.
