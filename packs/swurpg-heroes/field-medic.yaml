name: Field medic
type: swurpgCharacter
token: medic
system:
  species: Kel Dor
  className: Tech Specialist
  level: 5
  abilities: { dex: 14, con: 12, int: 16, wis: 16, cha: 8 }
  saves: { int: { proficient: true }, wis: { proficient: true } }
  skills:
    mechanics: { rank: proficient }
    treatInjury: { rank: expert }
    useComputer: { rank: proficient }
  hp: { value: 33, max: 33 }
  notes: Carries the medpacs, and would rather stun than kill.
items:
  - weapons/blaster-pistol
  - { from: weapons/stun-baton, system: { equipped: false } }
  - armor/combat-jumpsuit
  - { from: gear/medpac, system: { quantity: 4 } }
  - gear/cryo-grenade
