name: Amphistaff (spear)
type: weapon
icon: snake
system:
  kind: melee
  group: exotic
  size: large
  damage: 1d8
  types: [piercing]
  mass: 2
  effects:
    - { kind: grant, trait: venom }
  reminder:
    One living weapon has three forms. Keep only the form in use in hand, and set the mass of
    the other two to 0.
  notes: A living weapon, fangs first. A hit that also beats Fortitude poisons.
