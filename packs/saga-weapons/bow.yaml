name: Bow
type: weapon
icon: pocket-bow
system:
  types: [piercing]
  notes: Quiet, and needs no power. Enter the archer's Strength modifier as its damage bonus.
