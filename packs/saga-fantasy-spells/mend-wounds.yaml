name: Mend wounds
type: fantasySpell
icon: healing
system:
  defense: none
  range: 1
  healing: 1d8+3
  notes: A touch that closes wounds.
