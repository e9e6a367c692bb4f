name: Bite
type: weapon
icon: fangs
system:
  kind: melee
  group: natural
  damageFrom: bite
  types: [piercing]
  notes: Jaws. The damage follows the creature's size.
