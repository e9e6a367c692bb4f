name: Raider
type: swurpgNpc
token: thug
system:
  species: Weequay
  level: 2
  abilities: { str: 12, dex: 14, con: 12, int: 8 }
  skills:
    perception: { rank: proficient }
  hp: { value: 11, max: 11 }
  notes: A hired gun who sprays first and aims later.
items:
  - weapons/blaster-carbine
  - { from: weapons/vibrodagger, system: { equipped: false } }
  - armor/blast-helmet-and-vest
