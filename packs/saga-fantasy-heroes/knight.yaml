name: Knight
type: fantasyCharacter
token: knight
system:
  species: Human
  level: 3
  baseAttack: 3
  abilities: { str: 3, dex: 1, con: 2, cha: 1 }
  hp: { value: 44, max: 44 }
  ranks: { awareness: 2, endurance: 3, initiative: 2, ride: 3 }
  notes: Holds the line with a sword and a shield.
items:
  - { from: weapons/longsword, system: { qualities: [magic] } }
  - { from: weapons/dagger, system: { equipped: false } }
  - { from: weapons/light-crossbow, system: { equipped: false } }
  - armor/breastplate
  - armor/light-shield
  - feats/double-attack
  - feats/combat-reflexes
