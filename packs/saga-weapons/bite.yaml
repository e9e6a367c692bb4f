name: Bite
type: weapon
icon: fangs
system:
  kind: melee
  group: natural
  types: [piercing]
  notes: "A Medium creature's jaws. Change the die for another size: 1d4 if Small, 1d8 if Large."
