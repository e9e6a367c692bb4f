name: Weapon Specialization
type: talent
icon: bullseye
system:
  tree: weapon-specialist
  asks: weaponGroup
  requires:
    hasForSame: [weapon-focus]
  effects:
    - { target: damage, value: 2 }
  notes: +2 damage with one group of weapons.
