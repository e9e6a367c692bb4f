name: Dark adept
type: sw5eNpc
token: adept
system:
  species: Human
  level: 5
  abilities: { dex: 14, con: 12, int: 12, wis: 12, cha: 16 }
  saves: { wis: { proficient: true }, cha: { proficient: true } }
  skills:
    deception: { rank: proficient }
    intimidation: { rank: proficient }
  hp: { value: 27, max: 27 }
  forcePoints: { value: 12, max: 12 }
  notable: true
  notes: A forcecaster who draws on Charisma, and makes death saves as a hero does.
items:
  - weapons/shotosaber
  - powers/static-lash
  - powers/creeping-dread
  - powers/arc-storm
