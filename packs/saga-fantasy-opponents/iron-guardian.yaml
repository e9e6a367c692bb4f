name: Iron guardian
type: fantasyNpc
token: iron-guardian
system:
  mechanical: true
  heroic: false
  level: 5
  baseAttack: 3
  abilities: { str: 4, dex: -1 }
  hp: { value: 40, max: 40 }
  naturalArmor: 6
  damageReductions: [{ value: 3 }]
  energies: [{ energy: fire, trait: resistance, value: 10 }]
  notes: A furnace on legs. Lightning shakes it apart.
items:
  - weapons/greataxe
  - spells/fire-breath
