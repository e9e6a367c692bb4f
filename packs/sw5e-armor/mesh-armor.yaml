name: Mesh armor
type: sw5eArmor
icon: armor-vest
system:
  kind: medium
  armorClass: 13
  maxDexterity: 2
  notes: A flexible mesh that counts up to +2 of Dexterity.
