name: Commando
type: swurpgCharacter
token: soldier
system:
  species: Human
  className: Commando
  level: 5
  abilities: { str: 12, dex: 18, con: 14, wis: 12, cha: 8 }
  saves: { dex: { proficient: true }, con: { proficient: true } }
  skills:
    athletics: { rank: proficient }
    perception: { rank: proficient }
    treatInjury: { rank: proficient }
  hp: { value: 44, max: 44 }
  hitDice: { sides: 10 }
  notes: Sweeps a crowd with autofire, or throws a grenade into it.
items:
  - weapons/blaster-rifle
  - { from: weapons/vibroblade, system: { equipped: false } }
  - armor/light-battle-armor
  - { from: gear/frag-grenade, system: { quantity: 2 } }
  - { from: gear/medpac, system: { quantity: 2 } }
