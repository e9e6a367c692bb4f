name: Energy ball
type: weapon
icon: ball-glow
system:
  size: tiny
  damage: 2d8
  types: [energy]
  range: { pointBlank: 6, short: 8, medium: 10, long: 12 }
  price: 20
  mass: 0.25
  notes: A charged globe that breaks on impact. These ranges are for throwing it by hand.
