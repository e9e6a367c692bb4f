name: Binder cuffs
type: equipment
icon: handcuffs
system:
  price: 50
  mass: 0.5
  notes: Locking restraints for wrists or ankles.
