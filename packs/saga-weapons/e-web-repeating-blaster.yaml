name: E-Web repeating blaster
type: weapon
icon: minigun
system:
  group: heavy
  size: huge
  damage: 3d12
  types: [energy]
  range: { pointBlank: 50, short: 100, medium: 250, long: 500 }
  autofire: only
  notes: A tripod gun fed by a generator. Without a second crew member, add −2 by hand.
