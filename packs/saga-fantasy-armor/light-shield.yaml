name: Light shield
type: fantasyArmor
icon: shield
system:
  weight: shield
  reflex: 1
  notes: It takes up a hand, and adds to Reflex on top of armor.
