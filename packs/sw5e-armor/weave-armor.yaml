name: Weave armor
type: sw5eArmor
icon: layered-armor
system:
  kind: medium
  armorClass: 14
  maxDexterity: 2
  notes: Woven plates that count up to +2 of Dexterity.
