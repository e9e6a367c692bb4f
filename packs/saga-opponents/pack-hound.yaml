name: Pack Hound
type: npc
token: pack-hound
system:
  species: Beast
  kind: beast
  abilities: { str: 14, dex: 14, con: 13, int: 2, wis: 12, cha: 6 }
  hp: { value: 11, max: 11 }
  naturalArmor: 1
  vision: lowLight
  speeds: { land: 8 }
  overrides: { challengeLevel: 1 }
  skills:
    perception: { trained: true }
  notes: Hunts in threes. One drags the prey down while the others flank it.
items:
  - { from: classes/beast, system: { levels: 2 } }
  - weapons/bite
  - feats/trip
