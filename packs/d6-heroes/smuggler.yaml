name: Smuggler
type: d6Character
token: scoundrel
system:
  attributes:
    dexterity: 3D+1
    knowledge: 2D+1
    mechanical: 3D+2
    perception: 3D
    strength: 3D
    technical: 2D+2
  skills: { blaster: 5D+1, dodge: 4D+1, con: 4D, starshipPiloting: 5D+2 }
  forcePoints: 1
  notes: Quick enough on the draw to shoot twice in a round.
items:
  - weapons/heavy-blaster-pistol
  - equipment/comlink
