name: Leather armor
type: fantasyArmor
icon: leather-vest
system:
  weight: lightArmor
  reflex: 2
  maxDexterity: 6
  notes: Boiled and shaped hide.
