name: Mage
type: fantasyCharacter
token: mage
system:
  species: Human
  level: 3
  baseAttack: 1
  abilities: { str: -1, dex: 2, con: 1, int: 4, wis: 1 }
  hp: { value: 22, max: 22 }
  ranks: { awareness: 2, initiative: 2, knowledge: 6 }
  notes: Answers most things with fire, frost or lightning.
items:
  - { from: weapons/dagger, system: { equipped: false } }
  - spells/frost-ray
  - spells/fire-burst
  - spells/lightning-line
  - spells/drowse
  - spells/sudden-ward
