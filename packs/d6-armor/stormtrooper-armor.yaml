name: Stormtrooper armor
type: d6Armor
icon: chest-armor
system:
  code: 1D
  notes: A die more against damage, and a die off Dexterity and its skills.
