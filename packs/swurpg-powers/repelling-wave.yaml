name: Repelling wave
type: swurpgPower
icon: punch-blast
system:
  points: 2
  delivery: save
  save: str
  range: 0
  area: { shape: cone, size: 15 }
  damage: 2d6
  damageType: force
  push: 10
  notes: Batters and pushes all in a cone. A Strength save halves the damage and holds ground.
