name: Smuggler
type: swurpgCharacter
token: scoundrel
system:
  species: Togruta
  className: Smuggler
  level: 5
  abilities: { str: 8, dex: 16, con: 12, int: 14, cha: 15 }
  saves: { dex: { proficient: true }, cha: { proficient: true } }
  skills:
    acrobatics: { rank: proficient }
    deception: { rank: proficient }
    pilot: { rank: proficient }
    stealth: { rank: expert }
  hp: { value: 33, max: 33 }
  mobile: true
  notes: May move after the Action, and can set the pistol to stun.
items:
  - weapons/tuned-blaster-pistol
  - { from: weapons/vibrodagger, system: { equipped: false } }
  - armor/blast-helmet-and-vest
  - gear/ion-grenade
  - gear/medpac
