name: Officer
type: class
icon: star-medal
system:
  defenses: { reflex: 2, will: 4 }
  notes: Makes a squad better than its members. A prestige class of 10 levels; its hit die is a d8.
