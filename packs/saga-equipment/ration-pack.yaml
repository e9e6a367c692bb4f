name: Ration pack
type: equipment
icon: canned-fish
system:
  price: 5
  mass: 0.1
  notes: Dull food that keeps for years.
