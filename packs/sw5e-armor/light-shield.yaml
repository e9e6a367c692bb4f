name: Light shield
type: sw5eArmor
icon: shield
system:
  kind: shield
  armorClass: 1
  notes: Adds 1 to Armor Class, and takes up a hand.
