name: Combat jumpsuit
type: armor
icon: armor-vest
system:
  reflex: 4
  maxDexterity: 4
  notes: Tough overalls that leave the wearer free to move.
