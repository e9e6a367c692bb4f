name: Soldier
type: class
icon: rank-3
system:
  defenses: { reflex: 1, fortitude: 2 }
  notes: Fights for a living. Starts with 30 hit points and 3 trained skills; its hit die is a d10.
