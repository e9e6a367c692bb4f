name: Armor Proficiency (light)
type: feat
icon: armor-vest
system:
  proficiencies: [lightArmor]
  notes: Wear light armor without its penalty, and gain its equipment bonuses.
