name: Claw
type: weapon
icon: claw-slashes
system:
  kind: melee
  group: natural
  damageFrom: claw
  types: [slashing]
  notes: One set of claws. The damage follows the creature's size.
