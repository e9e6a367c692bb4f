name: Binder cuffs
type: equipment
icon: handcuffs
system:
  notes: Locking restraints for wrists or ankles.
