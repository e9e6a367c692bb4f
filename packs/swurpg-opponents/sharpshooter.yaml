name: Sharpshooter
type: swurpgNpc
token: sharpshooter
system:
  species: Rodian
  level: 3
  abilities: { dex: 16, wis: 14, cha: 8 }
  skills:
    perception: { rank: proficient }
    stealth: { rank: proficient }
  hp: { value: 13, max: 13 }
  notes: Stays put and aims. The slugthrower adds Dexterity to its damage.
items:
  - weapons/slugthrower
  - { from: weapons/hold-out-blaster, system: { equipped: false } }
  - armor/half-vest
