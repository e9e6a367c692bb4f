name: Garrison captain
type: sw5eNpc
token: officer
system:
  species: Human
  level: 5
  abilities: { str: 16, dex: 14, con: 14, int: 12, wis: 12, cha: 14 }
  saves: { str: { proficient: true }, con: { proficient: true } }
  skills:
    athletics: { rank: proficient }
    intimidation: { rank: proficient }
    perception: { rank: proficient }
  hp: { value: 32, max: 32 }
  notes: Multiattack makes two cuts with the vibroblade.
items:
  - { from: weapons/vibroblade, system: { multiattack: 2 } }
  - { from: weapons/heavy-pistol, system: { equipped: false } }
  - armor/battle-armor
  - armor/light-shield
