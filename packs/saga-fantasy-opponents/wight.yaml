name: Wight
type: fantasyNpc
token: wight
system:
  species: Undead
  vision: dark
  level: 4
  baseAttack: 3
  castingAbility: cha
  resistsSpells: true
  abilities: { str: 2, dex: 1, con: 1, wis: 1, cha: 2 }
  hp: { value: 34, max: 34 }
  ranks: { awareness: 4, initiative: 3 }
  damageReductions: [{ value: 5, bypassedBy: [magic, silver] }]
  energies: [{ energy: cold, trait: absorption }, { energy: fire, trait: weakness }]
  notes: The lord of the crypt. Cold feeds it, and fire undoes it.
items:
  - weapons/longsword
  - spells/withering-touch
  - spells/frost-ray
