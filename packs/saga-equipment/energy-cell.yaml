name: Energy cell
type: equipment
icon: battery-100
system:
  ammunition: energyCell
  price: 10
  notes: Powers a small device or weapon.
