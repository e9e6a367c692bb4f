name: Gore
type: weapon
icon: bull-horns
system:
  kind: melee
  group: natural
  damageFrom: bite
  types: [piercing]
  notes: Horns or tusks. The damage follows the creature's size.
