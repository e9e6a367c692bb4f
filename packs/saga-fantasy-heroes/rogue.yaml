name: Rogue
type: fantasyCharacter
token: rogue
system:
  species: Elf
  vision: lowLight
  level: 3
  baseAttack: 2
  abilities: { str: 1, dex: 4, int: 1, wis: 1, cha: 2 }
  hp: { value: 28, max: 28 }
  ranks: { acrobatics: 5, awareness: 4, deception: 5, initiative: 4, stealth: 5 }
  notes: Feints, tumbles and picks pockets.
items:
  - weapons/short-sword
  - { from: weapons/sap, system: { equipped: false } }
  - { from: weapons/shortbow, system: { equipped: false } }
  - armor/chain-shirt
  - feats/weapon-finesse
