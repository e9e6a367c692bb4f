name: Sith Lord
type: class
icon: crowned-skull
system:
  defenses: { reflex: 3, fortitude: 3, will: 3 }
  notes: Commands the dark side and tempts others to it. A prestige class of 5 levels; its hit die
    is a d10.
