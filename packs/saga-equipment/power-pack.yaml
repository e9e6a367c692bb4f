name: Power pack
type: equipment
icon: battery-pack
system:
  notes: Reloads a blaster.
