name: Heavy shield
type: sw5eArmor
icon: riot-shield
system:
  kind: shield
  armorClass: 3
  notes: Adds 3 to Armor Class, and takes up a hand.
