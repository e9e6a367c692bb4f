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
  notes: Loaded with frag grenades. For another kind, edit its damage.
