name: Light blaster cannon
type: weapon
icon: cannon-shot
system:
  group: heavy
  size: huge
  damage: 3d10
  types: [energy]
  range: { pointBlank: 120, short: 240, medium: 600, long: 1200 }
  mounting:
    station: gunner
    multiplier: 2
    starshipRange: { pointBlank: 1, short: 2, medium: 4, long: 8 }
  notes: Add one die for two linked guns, and two for four.
