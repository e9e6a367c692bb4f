name: Trooper
type: sw5eNpc
token: trooper
system:
  species: Human
  level: 2
  abilities: { str: 12, dex: 14, con: 12 }
  skills:
    perception: { rank: proficient }
  hp: { value: 11, max: 11 }
  notes: A rank-and-file soldier who keeps to cover.
items:
  - weapons/blaster-carbine
  - armor/mesh-armor
