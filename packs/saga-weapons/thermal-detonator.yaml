name: Thermal detonator
type: weapon
icon: ball-glow
system:
  size: tiny
  damage: 8d6
  types: [energy]
  areaSize: 4
  range: { pointBlank: 6, short: 8, medium: 10, long: 0 }
  area: burst
  shots: { value: 1, max: 1 }
  ammunition: itself
  price: 2000
  mass: 1
  reminder: Its timer can be set to between 1 and 3 rounds. Make the attack when it runs out.
  notes: Levels everything within 4 squares.
