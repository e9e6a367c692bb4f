name: Trip
type: feat
icon: falling
system:
  traits: [trip]
  notes: Win a grapple to put the foe on the ground. Needs base attack +1.
