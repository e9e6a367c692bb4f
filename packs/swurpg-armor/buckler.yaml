name: Buckler
type: swurpgArmor
icon: shield
system:
  kind: shield
  armorClass: 1
  notes: Adds 1 to Armor Class. Its numbers are our own.
