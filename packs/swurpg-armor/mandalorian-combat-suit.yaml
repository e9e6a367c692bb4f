name: Mandalorian combat suit
type: swurpgArmor
icon: shoulder-armor
system:
  armorClass: 4
  maxDexterity: 5
  notes: Protects well and hardly hinders.
