name: Scout
type: class
icon: compass
system:
  baseAttack: threeQuarters
  defenses: { reflex: 2, fortitude: 1 }
  notes: At home beyond the edge of the map. Starts with 24 hit points and 5 trained skills; its hit
    die is a d8.
