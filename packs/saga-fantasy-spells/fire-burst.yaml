name: Fire burst
type: fantasySpell
icon: fireball
system:
  range: 20
  area: burst
  areaSize: 2
  damage: 3d6
  notes: Flame spreads from a corner of the grid.
