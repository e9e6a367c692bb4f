name: Vanguard
type: swurpgCharacter
token: vanguard
system:
  species: Wookiee
  className: Vanguard
  level: 5
  abilities: { str: 18, dex: 12, con: 16, int: 8 }
  saves: { str: { proficient: true }, con: { proficient: true } }
  skills:
    athletics: { rank: proficient }
    endurance: { rank: proficient }
    intimidation: { rank: proficient }
  hp: { value: 55, max: 55 }
  hitDice: { sides: 12 }
  attacks: 2
  notes: Swings the vibro-axe twice with Extra Attack.
items:
  - weapons/vibro-axe
  - { from: weapons/slugthrower, system: { equipped: false } }
  - armor/combat-jumpsuit
  - powers/catch-breath
  - powers/battle-cry
