name: Force Disciple
type: class
icon: third-eye
system:
  baseAttack: threeQuarters
  defenses: { reflex: 3, fortitude: 3, will: 6 }
  notes: A mystic given over wholly to the Force. A prestige class of 5 levels; its hit die is a d8.
