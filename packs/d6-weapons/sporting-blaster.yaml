name: Sporting blaster
type: d6Weapon
icon: pistol-gun
system:
  damage: 3D+1
  range: { short: 10, medium: 30, long: 60 }
  notes: A slim pistol that is legal on most worlds.
