name: Explosive charge
type: equipment
icon: time-bomb
system:
  blast: { damage: 10d6 }
  price: 1500
  notes: A demolition charge, placed with Mechanics.
