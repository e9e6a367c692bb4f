name: Slam
type: weapon
icon: punch-blast
system:
  kind: melee
  group: natural
  damageFrom: claw
  types: [bludgeoning]
  notes: A blow from a limb or a tail. The damage follows the creature's size.
