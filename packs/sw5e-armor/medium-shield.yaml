name: Medium shield
type: sw5eArmor
icon: energy-shield
system:
  kind: shield
  armorClass: 2
  notes: Adds 2 to Armor Class, and takes up a hand.
