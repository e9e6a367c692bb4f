name: Weapon Specialization (lightsabers)
type: talent
icon: light-sabers
system:
  tree: lightsaber-combat
  requires:
    hasForSame: [weapon-focus]
  weaponGroup: lightsabers
  effects:
    - { target: damage, value: 2 }
  notes: +2 damage with lightsabers.
