name: Raider boss
type: swurpgNpc
token: officer
system:
  species: Trandoshan
  level: 5
  abilities: { str: 16, dex: 14, con: 14, wis: 12, cha: 14 }
  saves: { str: { proficient: true }, con: { proficient: true } }
  skills:
    athletics: { rank: proficient }
    intimidation: { rank: proficient }
  hp: { value: 37, max: 37 }
  hitDice: { sides: 10 }
  notable: true
  notes: Multiattack makes two cuts with the vibroblade. Makes death saves as a hero does.
items:
  - { from: weapons/vibroblade, system: { multiattack: 2 } }
  - { from: weapons/heavy-blaster-pistol, system: { equipped: false } }
  - armor/combat-jumpsuit
  - armor/buckler
  - gear/incendiary-grenade
