name: Heavy battle armor
type: armor
icon: layered-armor
system:
  weight: heavyArmor
  reflex: 10
  fortitude: 4
  maxDexterity: 1
  price: 15000
  mass: 30
  notes: As much plating as one person can walk in.
