name: Farseeing
type: power
icon: crystal-ball
system:
  cost: full
  notes: Glimpse someone you have met, however far away.
