name: Missile launcher
type: weapon
icon: missile-launcher
system:
  group: heavy
  size: large
  damage: 6d6
  types: [slashing]
  range: { pointBlank: 50, short: 100, medium: 250, long: 500 }
  area: burst
  shots: { value: 4, max: 4 }
  ammunition: missile
  price: 1500
  mass: 10
  notes: Its missile bursts over 2 squares.
