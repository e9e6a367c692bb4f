name: Restore
type: fantasySpell
icon: aura
system:
  cost: full
  defense: none
  range: 1
  restores: true
  notes: A rite that takes away all ability damage and drain.
