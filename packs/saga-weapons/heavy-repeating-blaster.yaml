name: Heavy repeating blaster
type: weapon
icon: minigun
system:
  group: heavy
  size: large
  damage: 3d10
  types: [energy]
  range: { pointBlank: 50, short: 100, medium: 250, long: 500 }
  autofire: only
  shots: { value: 10, max: 10 }
  ammunition: powerPack
  price: 4000
  mass: 12
  notes: A support gun that fires only on autofire.
