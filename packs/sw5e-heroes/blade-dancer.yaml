name: Blade dancer
type: sw5eCharacter
token: blade-dancer
system:
  species: Zabrak
  className: Guardian
  level: 5
  abilities: { str: 12, dex: 18, con: 14, int: 8, wis: 13 }
  saves: { con: { proficient: true }, cha: { proficient: true } }
  skills:
    acrobatics: { rank: proficient }
    athletics: { rank: proficient }
  hp: { value: 44, max: 44 }
  hitDice: { sides: 10 }
  attacks: 2
  forcePoints: { value: 11, max: 11 }
  notes: Strikes twice with Extra Attack, then again with the doubleblade's other end.
items:
  - weapons/doubleblade
  - armor/fiber-armor
  - powers/vault
  - powers/turn-the-blow
