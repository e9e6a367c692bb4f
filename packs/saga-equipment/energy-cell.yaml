name: Energy cell
type: equipment
icon: battery-100
system:
  notes: Powers a small device or weapon.
