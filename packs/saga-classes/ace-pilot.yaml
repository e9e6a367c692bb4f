name: Ace Pilot
type: class
icon: jet-fighter
system:
  baseAttack: threeQuarters
  defenses: { reflex: 4, fortitude: 2 }
  notes: Hardest to hit when at the controls. A prestige class of 10 levels; its hit die is a d8.
