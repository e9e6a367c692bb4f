name: Chain shirt
type: fantasyArmor
icon: armor-vest
system:
  weight: lightArmor
  reflex: 4
  maxDexterity: 4
  notes: Mail over the torso.
