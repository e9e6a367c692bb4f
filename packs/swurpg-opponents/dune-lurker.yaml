name: Dune lurker
type: swurpgNpc
token: lurker
system:
  species: Beast
  level: 4
  abilities: { str: 16, dex: 12, con: 16, int: 2, wis: 12, cha: 5 }
  skills:
    perception: { rank: proficient }
    stealth: { rank: proficient }
  hp: { value: 34, max: 34 }
  hitDice: { sides: 10 }
  size: large
  speeds: { walk: 40, burrow: 20 }
  vision: dark
  resistances: [toxic]
  vulnerabilities: [cold]
  bonuses: { armorClass: 3 }
  notes: A large, shelled and venomous burrower. Multiattack makes a bite and a rake of the claws.
items:
  - { from: weapons/bite, system: { multiattack: 1 } }
  - { from: weapons/claws, system: { multiattack: 1 } }
  - powers/venom-spit
