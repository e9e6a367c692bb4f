name: Combat jumpsuit
type: armor
icon: armor-vest
system:
  reflex: 4
  maxDexterity: 4
  price: 1500
  mass: 8
  notes: Tough overalls that leave the wearer free to move.
