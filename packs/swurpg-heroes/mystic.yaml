name: Mystic
type: swurpgCharacter
token: jedi
system:
  species: Cerean
  className: Force Mystic
  level: 5
  abilities: { str: 8, dex: 14, con: 12, int: 12, wis: 18 }
  saves: { wis: { proficient: true }, cha: { proficient: true } }
  skills:
    insight: { rank: proficient }
    perception: { rank: proficient }
    useTheForce: { rank: proficient }
  hp: { value: 33, max: 33 }
  forcePoints: { value: 12, max: 12 }
  notes: Spends Force Points to hurl, heal and confuse.
items:
  - weapons/lightsaber
  - armor/light-jedi-battle-armor
  - powers/hurl-debris
  - powers/repelling-wave
  - powers/mending-touch
  - powers/cloud-the-mind
  - powers/inner-ward
