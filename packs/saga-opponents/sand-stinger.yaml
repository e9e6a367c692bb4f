name: Sand Stinger
type: npc
token: sand-stinger
system:
  species: Beast
  kind: beast
  abilities: { str: 24, dex: 12, con: 18, int: 1, wis: 12, cha: 2 }
  hp: { value: 85, max: 85 }
  size: huge
  naturalArmor: 9
  vision: dark
  speeds: { burrow: 4 }
  overrides: { challengeLevel: 8 }
  skills:
    perception: { trained: true }
  notes: Bursts from the sand among its prey, pins one in a pincer and stings the rest.
items:
  - { from: classes/beast, system: { levels: 9 } }
  - weapons/sting
  - weapons/claw
  - weapons/claw
  - feats/pin
  - feats/crush
  - feats/combat-reflexes
  - feats/toughness
