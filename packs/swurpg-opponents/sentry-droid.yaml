name: Sentry droid
type: swurpgNpc
token: guard-droid
system:
  species: Droid
  level: 3
  abilities: { str: 14, con: 14, int: 8, cha: 6 }
  skills:
    perception: { rank: proficient }
  hp: { value: 19, max: 19 }
  nature: droid
  speeds: { walk: 25 }
  vision: dark
  immunities: [toxic]
  vulnerabilities: [ion]
  conditionImmunities: [bleeding, poisoned]
  notes: Holds a doorway with a 10-foot reach. Ion damage is doubled against it.
items:
  - weapons/vibropike
  - { from: armor/medium-battle-armor, name: Plating }
