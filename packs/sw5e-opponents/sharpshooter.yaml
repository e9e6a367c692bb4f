name: Sharpshooter
type: sw5eNpc
token: sharpshooter
system:
  species: Rodian
  level: 3
  abilities: { str: 13, dex: 16, wis: 14, cha: 8 }
  skills:
    perception: { rank: proficient }
    stealth: { rank: proficient }
  hp: { value: 13, max: 13 }
  notes: Deadly from far off, but must reload after two shots.
items:
  - weapons/sniper-rifle
  - { from: weapons/vibrodagger, system: { equipped: false } }
  - armor/combat-suit
