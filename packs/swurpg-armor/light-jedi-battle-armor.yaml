name: Light Jedi battle armor
type: swurpgArmor
icon: cape-armor
system:
  armorClass: 3
  maxDexterity: 4
  notes: Plates worn over a robe.
