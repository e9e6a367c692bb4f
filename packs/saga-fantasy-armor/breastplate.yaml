name: Breastplate
type: fantasyArmor
icon: breastplate
system:
  weight: mediumArmor
  reflex: 6
  maxDexterity: 3
  notes: One steel plate over the chest.
