name: Assault armor
type: sw5eArmor
icon: shoulder-armor
system:
  kind: heavy
  armorClass: 17
  maxDexterity: 0
  minimumStrength: 15
  notes: Doubled plating. It takes 10 feet off your speed below Strength 15.
