name: Weapon Proficiency (lightsabers)
type: feat
icon: light-sabers
system:
  proficiencies: [lightsabers]
  notes: Attack with lightsabers without the −5 penalty.
