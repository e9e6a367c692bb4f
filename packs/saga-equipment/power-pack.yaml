name: Power pack
type: equipment
icon: battery-pack
system:
  ammunition: powerPack
  notes: Reloads a blaster.
