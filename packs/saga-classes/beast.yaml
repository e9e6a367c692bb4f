name: Beast
type: class
icon: beast-eye
system:
  heroic: false
  baseAttack: threeQuarters
  notes: An animal. Its hit die is a d8, and its levels add nothing to defenses.
