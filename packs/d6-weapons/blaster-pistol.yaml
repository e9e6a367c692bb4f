name: Blaster pistol
type: d6Weapon
icon: ray-gun
system:
  damage: 4D
  range: { short: 10, medium: 30, long: 120 }
  notes: The everyday sidearm.
