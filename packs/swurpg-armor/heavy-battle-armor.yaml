name: Heavy battle armor
type: swurpgArmor
icon: breastplate
system:
  kind: heavy
  armorClass: 8
  maxDexterity: 0
  notes: So thick that Dexterity no longer counts. Its numbers are our own.
