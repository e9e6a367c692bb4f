name: Medium battle armor
type: swurpgArmor
icon: layered-armor
system:
  kind: medium
  armorClass: 6
  maxDexterity: 2
  notes: More plate and less freedom. Its numbers are our own.
