name: Amphistaff (spear)
type: weapon
icon: snake
system:
  kind: melee
  group: exotic
  size: large
  damage: 1d8
  types: [piercing]
  notes: A living weapon, fangs first. Apply its venom by hand.
