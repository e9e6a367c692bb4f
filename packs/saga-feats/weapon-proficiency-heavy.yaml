name: Weapon Proficiency (heavy)
type: feat
icon: machine-gun
system:
  proficiencies: [heavy]
  notes: Attack with heavy weapons without the −5 penalty.
