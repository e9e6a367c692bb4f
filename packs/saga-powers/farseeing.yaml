name: Farseeing
type: power
icon: crystal-ball
system:
  cost: full
  who: target
  against: will
  handler: farseeing
  figure: 30
  results:
    - says: You learn how they fare, what they feel and what they are doing.
  forcePoint: { says: You see 6 squares around them as well }
  reminder: You must have met them. The GM describes the vision.
  notes: Glimpse someone you have met, however far away.
