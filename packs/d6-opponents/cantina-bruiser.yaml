name: Cantina Bruiser
type: d6Npc
token: thug
system:
  attributes:
    dexterity: 2D+2
    knowledge: 2D
    mechanical: 2D
    perception: 2D
    strength: 4D
    technical: 2D
  skills: { melee: 3D+2, brawlingParry: 3D+2, brawling: 5D }
  notes: Slow to notice trouble, and slow to fall down.
items:
  - weapons/club
