name: Squad Officer
type: d6Npc
token: officer
system:
  attributes:
    dexterity: 2D+2
    knowledge: 3D
    mechanical: 2D+2
    perception: 3D+1
    strength: 2D+1
    technical: 2D+1
  skills: { blaster: 4D+2, dodge: 4D, throwing: 4D, command: 5D }
  notes: Sees what the heroes are up to before giving orders.
items:
  - weapons/blaster-pistol
  - weapons/grenade
