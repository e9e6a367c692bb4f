name: Armored flight suit
type: armor
icon: astronaut-helmet
system:
  reflex: 5
  fortitude: 2
  maxDexterity: 3
  notes: A plated suit for combat pilots, with ten hours of air.
