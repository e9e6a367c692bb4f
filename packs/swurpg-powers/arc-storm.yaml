name: Arc storm
type: swurpgPower
icon: lightning-arc
system:
  points: 3
  delivery: save
  range: 0
  area: { shape: line, size: 30 }
  damage: 4d6
  damageType: electric
  notes: Lightning along a 30-foot line; a Dexterity save halves it.
