name: Weapon Specialist
type: tree
icon: bullseye
system:
  notes: Mastery of one kind of weapon.
