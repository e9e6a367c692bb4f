name: Armor Proficiency (medium)
type: feat
icon: chest-armor
system:
  proficiencies: [mediumArmor]
  notes: Wear medium armor without its penalty, and gain its equipment bonuses. Needs the feat for
    light armor.
