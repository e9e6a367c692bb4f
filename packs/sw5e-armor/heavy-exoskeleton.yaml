name: Heavy exoskeleton
type: sw5eArmor
icon: space-suit
system:
  kind: heavy
  armorClass: 18
  maxDexterity: 0
  minimumStrength: 17
  notes: A walking bunker. It takes 10 feet off your speed below Strength 17.
