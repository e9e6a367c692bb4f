name: Consular
type: sw5eCharacter
token: jedi
system:
  species: Mirialan
  className: Consular
  level: 5
  abilities: { str: 8, dex: 14, con: 12, wis: 18, cha: 13 }
  saves: { wis: { proficient: true }, cha: { proficient: true } }
  skills:
    insight: { rank: proficient }
    lore: { rank: proficient }
    medicine: { rank: proficient }
  hp: { value: 27, max: 27 }
  hitDice: { sides: 6 }
  forcePoints: { value: 24, max: 24 }
  notes: A forcecaster who heals, binds and batters.
items:
  - weapons/shotosaber
  - powers/static-lash
  - powers/unseen-shove
  - powers/mending-touch
  - powers/binding-grip
  - powers/crushing-wave
