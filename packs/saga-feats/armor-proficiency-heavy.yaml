name: Armor Proficiency (heavy)
type: feat
icon: chest-armor
system:
  bonusFor: [scout, soldier]
  requires:
    proficiencies: [lightArmor, mediumArmor]
  effects:
    - { kind: proficiency, proficiency: heavyArmor }
  notes: Heavy armor no longer hinders you, and its equipment bonuses count.
