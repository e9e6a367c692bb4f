name: Mind Trick
type: power
icon: misdirection
system:
  who: target
  range: 12
  against: will
  descriptors: [mindAffecting]
  handler: mindTrick
  margin: 5
  results:
    - { lasts: minute }
  forcePoint: { says: A suggestion also improves its attitude }
  reminder: The GM judges a suggestion, keeps track of attitudes, and moves a target that flees.
  notes: Plant a thought in a weak mind.
