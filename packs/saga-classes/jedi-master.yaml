name: Jedi Master
type: class
icon: enlightenment
system:
  defenses: { reflex: 3, fortitude: 3, will: 3 }
  notes: A teacher and elder among the Jedi. A prestige class of 5 levels; its hit die is a d10.
