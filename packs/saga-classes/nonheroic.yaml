name: Nonheroic
type: class
icon: person
system:
  heroic: false
  baseAttack: threeQuarters
  notes: Ordinary folk and the rank and file. Its hit die is a d4, and its levels add nothing to
    defenses.
