name: Weapon Proficiency (simple)
type: feat
icon: bowie-knife
system:
  proficiencies: [simple]
  notes: Attack with simple weapons without the −5 penalty.
