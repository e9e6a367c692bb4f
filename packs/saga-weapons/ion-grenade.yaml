name: Ion grenade
type: weapon
icon: stun-grenade
system:
  size: tiny
  damage: 4d6
  types: [energy, ion]
  range: { pointBlank: 6, short: 8, medium: 10, long: 12 }
  area: burst
  shots: { value: 1, max: 1 }
  ammunition: itself
  price: 250
  mass: 0.5
  notes: Scrambles the machines within 2 squares.
