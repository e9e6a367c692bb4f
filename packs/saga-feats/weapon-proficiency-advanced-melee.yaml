name: Weapon Proficiency (advanced melee)
type: feat
icon: gladius
system:
  proficiencies: [advancedMelee]
  notes: Attack with advanced melee weapons without the −5 penalty.
