name: Dark Rage
type: power
icon: screaming
system:
  cost: swift
  descriptors: [dark]
  notes: Fury makes your blows land harder.
