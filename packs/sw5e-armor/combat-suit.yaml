name: Combat suit
type: sw5eArmor
icon: leather-vest
system:
  armorClass: 11
  notes: Padded cloth that leaves all of your Dexterity.
