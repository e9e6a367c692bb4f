name: Battle armor
type: armor
icon: chest-armor
system:
  weight: mediumArmor
  reflex: 8
  fortitude: 2
  maxDexterity: 2
  price: 7000
  mass: 16
  notes: Front-line plates over a padded suit.
