name: Ceremonial armor
type: armor
icon: cape-armor
system:
  weight: mediumArmor
  reflex: 7
  maxDexterity: 2
  price: 5000
  mass: 13
  notes: An honor guard's finery, which still stops a bolt.
