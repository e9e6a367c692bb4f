name: Ridge stalker
type: sw5eNpc
token: pit-beast
system:
  species: Beast
  level: 5
  abilities: { str: 18, dex: 14, con: 16, int: 3, wis: 12, cha: 6 }
  skills:
    perception: { rank: proficient }
    stealth: { rank: proficient }
  hp: { value: 42, max: 42 }
  hitDice: { sides: 10 }
  size: large
  speeds: { walk: 40, climb: 30 }
  vision: dark
  bonuses: { armorClass: 2 }
  notes: A large hunter with a thick hide. Multiattack makes a bite and a rake of the claws.
items:
  - { from: weapons/bite, system: { multiattack: 1 } }
  - { from: weapons/claws, system: { multiattack: 1 } }
  - powers/hunting-roar
