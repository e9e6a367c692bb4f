name: Amphistaff (whip)
type: weapon
icon: snake
system:
  kind: melee
  group: exotic
  size: large
  damage: 1d4
  types: [piercing]
  extraReach: 1
  notes: A living weapon gone slack, reaching 2 squares. Apply its venom by hand.
