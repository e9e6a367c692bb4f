name: Combat jumpsuit
type: swurpgArmor
icon: armor-vest
system:
  armorClass: 4
  maxDexterity: 4
  notes: Padded from neck to ankle.
