name: Frost ray
type: fantasySpell
icon: ice-bolt
system:
  damage: 2d6
  damageType: cold
  notes: A thin beam of cold at one creature.
