name: Sith Apprentice
type: class
icon: hooded-figure
system:
  defenses: { reflex: 2, fortitude: 2, will: 2 }
  notes: A duelist schooled in the dark side. A prestige class of 10 levels; its hit die is a d10.
