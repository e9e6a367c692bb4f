name: Mind Trick
type: power
icon: misdirection
system:
  descriptors: [mindAffecting]
  notes: Plant a thought in a weak mind.
