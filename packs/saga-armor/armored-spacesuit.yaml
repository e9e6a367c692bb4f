name: Armored spacesuit
type: armor
icon: space-suit
system:
  weight: heavyArmor
  reflex: 9
  fortitude: 3
  maxDexterity: 1
  notes: A sealed shell for fighting in vacuum, with a day of air.
