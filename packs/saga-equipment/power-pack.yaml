name: Power pack
type: equipment
icon: battery-pack
system:
  ammunition: powerPack
  price: 25
  mass: 0.1
  notes: Reloads a blaster.
