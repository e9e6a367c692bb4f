name: Dark adept
type: swurpgNpc
token: adept
system:
  species: Human
  level: 5
  abilities: { dex: 14, con: 12, int: 12, wis: 16, cha: 12 }
  saves: { wis: { proficient: true }, cha: { proficient: true } }
  skills:
    deception: { rank: proficient }
    useTheForce: { rank: proficient }
  hp: { value: 27, max: 27 }
  forcePoints: { value: 8, max: 8 }
  notes: Opens with fear or lightning, and parries with a lightsaber.
items:
  - weapons/lightsaber
  - armor/half-vest
  - powers/arc-storm
  - powers/creeping-dread
  - powers/ground-quake
  - powers/turn-the-blow
