name: Hunting roar
type: sw5ePower
icon: sonic-shout
system:
  kind: trait
  delivery: save
  ability: con
  save: wis
  range: 0
  area: { shape: cone, size: 20 }
  condition: { id: frightened, duration: turnEnd }
  fear: true
  uses: { value: 1, max: 1 }
  recharge: short
  notes: Those in the cone who fail a Wisdom save are frightened until their next turn ends.
