name: Field Medic
type: d6Character
token: scout-droid
system:
  attributes:
    dexterity: 3D
    knowledge: 3D+1
    mechanical: 2D+1
    perception: 3D+1
    strength: 2D+1
    technical: 3D+2
  skills: { blaster: 4D, dodge: 5D, medicine: 5D+2, search: 4D+1 }
  forcePoints: 1
  notes: Gets the others back on their feet.
items:
  - weapons/blaster-pistol
  - from: equipment/medpac
    system: { quantity: 2 }
