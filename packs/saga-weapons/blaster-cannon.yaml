name: Blaster cannon
type: weapon
icon: machine-gun
system:
  group: heavy
  size: large
  damage: 3d12
  types: [energy]
  range: { pointBlank: 50, short: 100, medium: 250, long: 0 }
  area: splash
  shots: { value: 10, max: 10 }
  ammunition: powerPack
  price: 3000
  mass: 18
  notes: Its bolt splashes those next to the target.
