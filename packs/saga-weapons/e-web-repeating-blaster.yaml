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
  price: 8000
  mass: 38
  reminder: It counts as Large on its tripod. Without a second crew member its attacks take −2.
  notes: A tripod gun fed by a generator.
