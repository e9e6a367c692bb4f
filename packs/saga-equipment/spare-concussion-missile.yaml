name: Spare concussion missile
type: equipment
icon: missile-swarm
system:
  ammunition: concussionMissile
  notes: One shot for a vehicle's launcher. Put it in the vehicle's gear.
