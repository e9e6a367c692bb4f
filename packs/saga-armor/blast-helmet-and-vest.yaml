name: Blast helmet and vest
type: armor
icon: kevlar-vest
system:
  reflex: 2
  maxDexterity: 5
  price: 500
  mass: 3
  notes: Cheap cover for the head and chest.
