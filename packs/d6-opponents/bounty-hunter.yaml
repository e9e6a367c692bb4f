name: Bounty Hunter
type: d6Npc
token: guard-droid
system:
  attributes:
    dexterity: 4D
    knowledge: 2D+2
    mechanical: 2D+2
    perception: 3D
    strength: 3D+2
    technical: 2D
  skills: { blaster: 6D, dodge: 5D, melee: 5D+1, meleeParry: 5D, search: 4D }
  forcePoints: 1
  notes: A match for any one hero, at any range.
items:
  - weapons/blaster-carbine
  - weapons/vibroblade
  - armor/bounty-hunter-armor
  - equipment/medpac
