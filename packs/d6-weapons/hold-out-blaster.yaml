name: Hold-out blaster
type: d6Weapon
icon: pistol-gun
system:
  damage: 3D
  range: { short: 4, medium: 8, long: 12 }
  notes: Small enough for a sleeve, and useless across a hangar.
