name: Light concussion missile
type: weapon
icon: missile-swarm
system:
  group: heavy
  size: huge
  damage: 7d10
  types: [slashing]
  range: { pointBlank: 450, short: 900, medium: 2250, long: 4500 }
  shots: { value: 6, max: 6 }
  ammunition: concussionMissile
  mounting:
    station: gunner
    multiplier: 2
    starshipRange: { pointBlank: 3, short: 6, medium: 15, long: 30 }
    guided: true
  notes: If it was aimed and misses, it tries once more.
