name: Lightning line
type: fantasySpell
icon: focused-lightning
system:
  area: line
  areaSize: 6
  damage: 6d6
  damageType: electricity
  notes: A bolt runs straight out from the caster. Flesh takes half.
