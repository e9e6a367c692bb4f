name: Crime Lord
type: class
icon: cigar
system:
  baseAttack: threeQuarters
  defenses: { reflex: 2, will: 4 }
  notes: Rules through favors and fear. A prestige class of 10 levels; its hit die is a d8.
