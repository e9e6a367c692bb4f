name: Missile
type: equipment
icon: missile-swarm
system:
  ammunition: missile
  notes: One shot for a missile launcher.
