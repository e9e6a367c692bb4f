name: Skeleton
type: fantasyNpc
token: skeleton
system:
  species: Undead
  vision: dark
  heroic: false
  baseAttack: 1
  abilities: { str: 1, dex: 2 }
  hp: { value: 10, max: 10 }
  naturalArmor: 2
  damageReductions: [{ value: 5, bypassedBy: [bludgeoning] }]
  energies: [{ energy: cold, trait: immunity }]
  notes: Blades slip between its ribs, but a club breaks them.
items:
  - weapons/short-sword
