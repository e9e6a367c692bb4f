name: Chainmail
type: fantasyArmor
icon: layered-armor
system:
  weight: mediumArmor
  reflex: 6
  maxDexterity: 2
  notes: Mail from the neck to the knees.
