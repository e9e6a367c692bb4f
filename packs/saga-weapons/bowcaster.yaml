name: Bowcaster
type: weapon
icon: crossbow
system:
  group: exotic
  size: large
  damage: 3d10
  types: [energy, piercing]
  range: { pointBlank: 30, short: 60, medium: 150, long: 300 }
  shots: { value: 10, max: 10 }
  ammunition: quiver
  price: 1500
  mass: 8
  effects:
    - { kind: suppress, ignores: shortRange }
  notes: Shoots bolts wrapped in energy, with no penalty at short range.
