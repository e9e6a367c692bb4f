name: Noble
type: class
icon: laurel-crown
system:
  baseAttack: threeQuarters
  defenses: { reflex: 1, will: 2 }
  notes: Leads by rank, wealth or charm. Starts with 18 hit points and 6 trained skills; its hit die
    is a d6.
