name: Heavy blaster pistol
type: d6Weapon
icon: ray-gun
system:
  damage: 5D
  range: { short: 7, medium: 25, long: 50 }
  notes: Hits like a rifle, at a fraction of the range.
