name: Stormtrooper
type: d6Npc
token: trooper
system:
  attributes:
    dexterity: 2D
    knowledge: 2D
    mechanical: 2D
    perception: 2D
    strength: 2D
    technical: 2D
  skills: { blaster: 4D, brawlingParry: 4D, dodge: 4D, brawling: 3D }
  notes: The armor costs a die of aim. They make up for it in numbers.
items:
  - weapons/blaster-rifle
  - armor/stormtrooper-armor
