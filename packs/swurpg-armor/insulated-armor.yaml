name: Insulated armor
type: swurpgArmor
icon: astronaut-helmet
system:
  kind: medium
  armorClass: 4
  maxDexterity: 2
  resistances: [fire, cold]
  notes: Halves fire and cold damage. Its numbers are our own.
