name: Blaster carbine
type: d6Weapon
icon: p90
system:
  damage: 5D
  range: { short: 25, medium: 50, long: 250 }
  notes: A short rifle for corridors and vehicles.
