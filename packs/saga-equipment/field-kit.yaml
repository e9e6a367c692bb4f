name: Field kit
type: equipment
icon: backpack
system:
  price: 1000
  mass: 10
  notes: Shelter, water and supplies for living outdoors.
