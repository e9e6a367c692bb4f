name: Armor Proficiency (heavy)
type: feat
icon: layered-armor
system:
  proficiencies: [heavyArmor]
  notes: Wear heavy armor without its penalty, and gain its equipment bonuses. Needs the feat for
    medium armor.
