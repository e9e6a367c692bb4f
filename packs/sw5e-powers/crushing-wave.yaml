name: Crushing wave
type: sw5ePower
icon: punch-blast
system:
  level: 2
  delivery: save
  save: str
  range: 0
  area: { shape: cone, size: 15 }
  damage: 3d6
  damageType: force
  push: 5
  perLevel: 1d6
  notes: Batters and pushes all in a cone. A Strength save halves the damage and holds ground.
