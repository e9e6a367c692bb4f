name: Padded flight suit
type: armor
icon: astronaut-helmet
system:
  reflex: 3
  fortitude: 1
  maxDexterity: 4
  notes: A pilot's quilted suit, with ten hours of air.
