name: Armor Proficiency (medium)
type: feat
icon: armor-vest
system:
  bonusFor: [scout]
  requires:
    proficiencies: [lightArmor]
  effects:
    - { kind: proficiency, proficiency: mediumArmor }
  notes: Medium armor no longer hinders you, and its equipment bonuses count.
