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
  notes: A thrown charge that only stuns. It bursts over 2 squares, so target whoever is inside.
