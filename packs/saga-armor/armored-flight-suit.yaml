name: Armored flight suit
type: armor
icon: astronaut-helmet
system:
  reflex: 5
  fortitude: 2
  maxDexterity: 3
  price: 4000
  mass: 10
  reminder: It holds air for 10 hours.
  notes: A plated suit for combat pilots.
