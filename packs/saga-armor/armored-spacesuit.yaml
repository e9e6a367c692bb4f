name: Armored spacesuit
type: armor
icon: space-suit
system:
  weight: heavyArmor
  reflex: 9
  fortitude: 3
  maxDexterity: 1
  price: 12000
  mass: 35
  reminder: It holds air for 24 hours.
  notes: A sealed shell for fighting in vacuum.
