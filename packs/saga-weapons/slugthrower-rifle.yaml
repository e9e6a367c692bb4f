name: Slugthrower rifle
type: weapon
icon: winchester-rifle
system:
  group: rifles
  damage: 2d8
  types: [piercing]
  range: { pointBlank: 30, short: 60, medium: 150, long: 300 }
  shots: { value: 20, max: 20 }
  ammunition: clip
  autofire: setting
  price: 300
  mass: 4
  notes: A cheap frontier rifle that fires solid shot.
