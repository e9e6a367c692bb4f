name: Pit Beast
type: npc
token: pit-beast
system:
  species: Beast
  size: large
  kind: beast
  overrides: { challengeLevel: 4 }
  abilities: { str: 20, dex: 12, con: 16, int: 2, wis: 12, cha: 6 }
  hp: { value: 37, max: 37 }
  naturalArmor: 4
  speeds: { land: 8 }
  skills:
    perception: { trained: true }
  notes: A scaled predator, kept hungry for the arena.
items:
  - from: classes/beast
    system:
      levels: 5
  - weapons/bite
  - { from: feats/skill-focus, system: { skill: perception } }
  - feats/pin
