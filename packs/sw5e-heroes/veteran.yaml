name: Veteran
type: sw5eCharacter
token: soldier
system:
  species: Human
  className: Fighter
  level: 5
  abilities: { str: 14, dex: 16, con: 14, wis: 12, cha: 8 }
  saves: { str: { proficient: true }, con: { proficient: true } }
  skills:
    athletics: { rank: proficient }
    intimidation: { rank: proficient }
    perception: { rank: proficient }
  hp: { value: 44, max: 44 }
  hitDice: { sides: 10 }
  attacks: 2
  notes: Has Extra Attack, a rifle and two grenades.
items:
  - weapons/blaster-rifle
  - { from: weapons/vibroblade, system: { equipped: false } }
  - armor/composite-armor
  - powers/catch-breath
  - { from: gear/fragmentation-grenade, system: { quantity: 2 } }
  - gear/medpac
