name: Sentry droid
type: sw5eNpc
token: guard-droid
system:
  species: Droid
  level: 3
  abilities: { str: 14, dex: 12, con: 14, int: 8, cha: 6 }
  skills:
    perception: { rank: proficient }
  hp: { value: 19, max: 19 }
  nature: droid
  speeds: { walk: 25 }
  vision: dark
  resistances: [necrotic, psychic]
  immunities: [poison]
  vulnerabilities: [ion]
  conditionImmunities: [poisoned]
  notes: Holds a doorway with a 10-foot reach. Ion damage is doubled against it.
items:
  - weapons/shock-pike
  - { from: armor/weave-armor, name: Plating }
