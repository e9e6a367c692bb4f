name: Battle armor
type: sw5eArmor
icon: breastplate
system:
  kind: heavy
  armorClass: 16
  maxDexterity: 0
  minimumStrength: 13
  notes: Full plating. It takes 10 feet off your speed below Strength 13.
