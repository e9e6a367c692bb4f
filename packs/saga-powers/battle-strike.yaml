name: Battle Strike
type: power
icon: punch-blast
system:
  cost: swift
  notes: The Force guides your next blow.
