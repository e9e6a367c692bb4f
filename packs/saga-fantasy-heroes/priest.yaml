name: Priest
type: fantasyCharacter
token: priest
system:
  species: Dwarf
  vision: dark
  level: 3
  baseAttack: 2
  castingAbility: wis
  abilities: { str: 2, con: 2, wis: 3 }
  hp: { value: 36, max: 36 }
  ranks: { awareness: 3, knowledge: 3, treatInjury: 6 }
  notes: Keeps the others on their feet.
items:
  - weapons/club
  - armor/chainmail
  - armor/heavy-shield
  - spells/searing-light
  - spells/mend-wounds
  - spells/restore
  - spells/enlarge
