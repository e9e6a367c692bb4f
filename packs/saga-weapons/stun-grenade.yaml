name: Stun grenade
type: weapon
icon: stun-grenade
system:
  size: tiny
  damage: 4d6
  types: [energy]
  stun: only
  stunRange: 0
  mode: stun
  range: { pointBlank: 6, short: 8, medium: 10, long: 12 }
  area: burst
  shots: { value: 1, max: 1 }
  ammunition: itself
  price: 250
  mass: 0.5
  notes: Stuns everyone within 2 squares.
