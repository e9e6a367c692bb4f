name: Sting
type: weapon
icon: scorpion-tail
system:
  kind: melee
  group: natural
  damageFrom: claw
  types: [piercing]
  notes: A barb. The damage follows the creature's size.
