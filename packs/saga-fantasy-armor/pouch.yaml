name: Pouch
type: fantasyGear
icon: swap-bag
system:
  notes: It hangs from a belt, within reach of a thief.
