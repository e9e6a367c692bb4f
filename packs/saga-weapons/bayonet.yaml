name: Bayonet
type: weapon
icon: bayonet
system:
  kind: melee
  damage: 1d8
  types: [piercing]
  price: 50
  mass: 1
  reminder: It must be fixed to a rifle whose stock is out. Keep both in hand.
  notes: Fixed to a rifle, it lets the bearer threaten the squares nearby.
