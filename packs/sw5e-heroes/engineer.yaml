name: Engineer
type: sw5eCharacter
token: engineer
system:
  species: Duros
  className: Engineer
  level: 5
  abilities: { dex: 14, con: 14, int: 18, wis: 12, cha: 8 }
  saves: { con: { proficient: true }, int: { proficient: true } }
  skills:
    investigation: { rank: proficient }
    piloting: { rank: proficient }
    technology: { rank: expert }
  hp: { value: 38, max: 38 }
  techPoints: { value: 14, max: 14 }
  vision: dark
  notes: A techcaster with a shield in one hand and a pistol in the other.
items:
  - weapons/blaster-pistol
  - armor/mesh-armor
  - armor/light-shield
  - powers/ion-spike
  - powers/flame-jet
  - powers/healing-mist
  - powers/deflector-screen
  - gear/ion-grenade
