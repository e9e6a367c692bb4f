name: Fire breath
type: fantasySpell
icon: fireball
system:
  resistible: false
  area: cone
  areaSize: 3
  damage: 2d6
  notes: It is no spell, so spell resistance does not help.
