name: Scoundrel
type: class
icon: rolling-dices
system:
  baseAttack: threeQuarters
  defenses: { reflex: 2, will: 1 }
  notes: Gets by on luck and nerve. Starts with 18 hit points and 4 trained skills; its hit die is a d6.
