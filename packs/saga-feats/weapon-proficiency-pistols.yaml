name: Weapon Proficiency (pistols)
type: feat
icon: ray-gun
system:
  proficiencies: [pistols]
  notes: Attack with pistols without the −5 penalty.
