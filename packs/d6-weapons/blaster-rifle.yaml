name: Blaster rifle
type: d6Weapon
icon: famas
system:
  damage: 5D
  range: { short: 30, medium: 100, long: 300 }
  notes: What soldiers are issued.
