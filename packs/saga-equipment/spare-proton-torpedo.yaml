name: Spare proton torpedo
type: equipment
icon: torpedo
system:
  ammunition: torpedo
  notes: One shot for a vehicle's launcher. Put it in the vehicle's gear.
