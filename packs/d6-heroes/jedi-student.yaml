name: Jedi Student
type: d6Character
token: jedi
system:
  attributes:
    dexterity: 3D+2
    knowledge: 3D
    mechanical: 2D
    perception: 4D
    strength: 3D
    technical: 2D+1
  skills: { dodge: 5D+2, meleeParry: 5D+2 }
  forcePoints: 2
  ownSkills:
    - { name: Lightsaber, attribute: dexterity, code: 6D+2 }
  notes: Declares last, and is deadly within two metres.
items:
  - weapons/lightsaber
  - weapons/hold-out-blaster
