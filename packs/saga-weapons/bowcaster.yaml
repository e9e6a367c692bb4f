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
  notes: "Shoots bolts wrapped in energy. It is accurate: switch off the penalty at short range."
