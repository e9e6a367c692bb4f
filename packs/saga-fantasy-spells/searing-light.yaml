name: Searing light
type: fantasySpell
icon: ball-glow
system:
  defense: fortitude
  range: 6
  damage: 2d6
  notes: Holy fire falls on one creature.
