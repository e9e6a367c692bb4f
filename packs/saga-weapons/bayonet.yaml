name: Bayonet
type: weapon
icon: bayonet
system:
  kind: melee
  damage: 1d8
  types: [piercing]
  notes: Fixed to a rifle, it lets the bearer threaten the squares nearby.
