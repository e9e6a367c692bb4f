name: Gunslinger
type: sw5eCharacter
token: scoundrel
system:
  species: Twi'lek
  className: Operative
  level: 5
  abilities: { str: 8, dex: 18, con: 12, int: 12, cha: 14 }
  saves: { dex: { proficient: true }, int: { proficient: true } }
  skills:
    acrobatics: { rank: proficient }
    deception: { rank: proficient }
    piloting: { rank: proficient }
    stealth: { rank: expert }
  hp: { value: 33, max: 33 }
  notes: Fires one pistol with the action and the other with the bonus action.
items:
  - weapons/light-pistol
  - { from: weapons/light-pistol, name: Second light pistol }
  - { from: weapons/vibrodagger, system: { equipped: false } }
  - armor/fiber-armor
  - gear/glue-grenade
  - gear/medpac
