name: Cliff Screecher
type: npc
token: cliff-screecher
system:
  species: Beast
  kind: beast
  abilities: { str: 13, dex: 17, con: 12, int: 2, wis: 13, cha: 6 }
  hp: { value: 22, max: 22 }
  naturalArmor: 2
  speeds: { land: 2, fly: 10 }
  overrides: { challengeLevel: 3 }
  skills:
    perception: { trained: true }
  notes: Swoops, bites and climbs away. It lands to use its claws only on prey that is alone.
items:
  - { from: classes/beast, system: { levels: 4 } }
  - weapons/bite
  - weapons/claw
  - weapons/claw
  - feats/running-attack
  - feats/dodge
