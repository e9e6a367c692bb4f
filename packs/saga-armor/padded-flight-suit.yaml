name: Padded flight suit
type: armor
icon: astronaut-helmet
system:
  reflex: 3
  fortitude: 1
  maxDexterity: 4
  price: 2000
  mass: 5
  reminder: It holds air for 10 hours.
  notes: A pilot's quilted suit.
