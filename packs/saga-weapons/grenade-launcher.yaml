name: Grenade launcher
type: weapon
icon: missile-launcher
system:
  group: heavy
  damage: 4d6
  types: [slashing]
  range: { pointBlank: 50, short: 100, medium: 250, long: 0 }
  area: burst
  shots: { value: 4, max: 4 }
  ammunition: grenade
  price: 500
  mass: 5
  reminder: It is loaded with frag grenades. For another kind, edit its damage.
  notes: Lobs grenades far past an arm, but cannot reach long range.
