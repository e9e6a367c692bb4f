name: Light battle armor
type: swurpgArmor
icon: chest-armor
system:
  armorClass: 5
  maxDexterity: 3
  notes: The infantry's hard shell.
