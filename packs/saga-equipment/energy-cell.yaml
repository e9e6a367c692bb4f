name: Energy cell
type: equipment
icon: battery-100
system:
  ammunition: energyCell
  notes: Powers a small device or weapon.
