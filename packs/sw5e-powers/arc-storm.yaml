name: Arc storm
type: sw5ePower
icon: lightning-arc
system:
  level: 3
  delivery: save
  range: 0
  area: { shape: line, size: 60 }
  damage: 5d6
  damageType: lightning
  perLevel: 1d6
  notes: Lightning along a 60-foot line; a Dexterity save halves it.
