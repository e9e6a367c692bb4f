name: Field kit
type: equipment
icon: backpack
system:
  notes: Shelter, water and supplies for living outdoors.
