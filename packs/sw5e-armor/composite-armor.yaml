name: Composite armor
type: sw5eArmor
icon: chest-armor
system:
  kind: medium
  armorClass: 15
  maxDexterity: 2
  notes: A fitted shell that counts up to +2 of Dexterity.
