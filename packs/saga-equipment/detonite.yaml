name: Detonite
type: equipment
icon: dynamite
system:
  blast: { damage: 5d6 }
  price: 500
  notes: A lump of explosive putty, placed with Mechanics.
