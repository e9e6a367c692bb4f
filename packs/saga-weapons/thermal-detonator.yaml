name: Thermal detonator
type: weapon
icon: ball-glow
system:
  size: tiny
  damage: 8d6
  types: [energy]
  areaSize: 4
  range: { pointBlank: 6, short: 8, medium: 10, long: 12 }
  area: burst
  shots: { value: 1, max: 1 }
  ammunition: itself
  notes: Levels everything within 4 squares. Count its timer by hand.
