name: Riot shield
type: swurpgArmor
icon: riot-shield
system:
  kind: shield
  armorClass: 2
  notes: Adds 2 to Armor Class. Its numbers are our own.
