name: Force Adept
type: class
icon: aura
system:
  baseAttack: threeQuarters
  defenses: { reflex: 2, fortitude: 2, will: 4 }
  notes: Follows a Force tradition of their own. A prestige class of 10 levels; its hit die is a d8.
