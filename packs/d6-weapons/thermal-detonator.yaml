name: Thermal detonator
type: d6Weapon
icon: ball-glow
system:
  kind: thrown
  skill: throwing
  damage: 10D
  range: { short: 4, medium: 7, long: 12 }
  blastRadius: 10
  notes: Its blast reaches almost as far as it can be thrown.
