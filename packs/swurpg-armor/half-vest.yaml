name: Half-vest
type: swurpgArmor
icon: leather-vest
system:
  armorClass: 1
  maxDexterity: 5
  notes: Hides under a jacket.
