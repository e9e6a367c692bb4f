name: Light repeating blaster
type: d6Weapon
icon: machine-gun
system:
  damage: 6D
  range: { short: 50, medium: 120, long: 300 }
  notes: The heaviest gun that one person can carry and fire.
