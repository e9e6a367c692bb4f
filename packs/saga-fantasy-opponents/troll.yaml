name: Troll
type: fantasyNpc
token: troll
system:
  species: Giant
  size: large
  vision: dark
  heroic: false
  level: 6
  baseAttack: 4
  abilities: { str: 4, con: 4, int: -2, cha: -2 }
  hp: { value: 50, max: 50 }
  naturalArmor: 5
  regeneration: { value: 5, suspendedBy: [fire, acid] }
  notes: It reaches 2 squares, and gets up again unless it is burned.
items:
  - { from: weapons/claw, system: { madeFor: large } }
  - { from: weapons/bite, system: { madeFor: large } }
