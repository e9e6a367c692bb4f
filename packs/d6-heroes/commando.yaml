name: Commando
type: d6Character
token: soldier
system:
  attributes:
    dexterity: 3D+2
    knowledge: 2D+2
    mechanical: 2D+2
    perception: 2D+2
    strength: 3D+2
    technical: 2D+2
  skills: { blaster: 5D+2, dodge: 4D+2, throwing: 5D, brawling: 4D+2 }
  forcePoints: 1
  notes: Carries the grenades, and knows where not to stand.
items:
  - weapons/blaster-rifle
  - from: weapons/grenade
    system: { quantity: 2 }
  - weapons/knife
  - armor/protective-vest
