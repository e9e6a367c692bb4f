name: Flamethrower
type: weapon
icon: flamethrower
system:
  group: exotic
  damage: 3d6
  types: [fire]
  area: cone
  areaSize: 6
  shots: { value: 5, max: 5 }
  ammunition: fuel
  price: 1000
  mass: 7
  notes: Sprays burning fuel over a cone of 6 squares.
