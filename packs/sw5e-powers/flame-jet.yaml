name: Flame jet
type: sw5ePower
icon: flamethrower
system:
  kind: tech
  level: 1
  delivery: save
  range: 0
  area: { shape: cone, size: 15 }
  damage: 2d6
  damageType: fire
  perLevel: 1d6
  condition: { id: ignited, damage: 1d4 }
  notes: Scorches and ignites all in a cone. A Dexterity save halves it and avoids the flames.
