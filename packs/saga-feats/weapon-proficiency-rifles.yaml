name: Weapon Proficiency (rifles)
type: feat
icon: steyr-aug
system:
  proficiencies: [rifles]
  notes: Attack with rifles without the −5 penalty.
