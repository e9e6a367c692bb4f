name: Cave Titan
type: npc
token: cave-titan
system:
  species: Beast
  kind: beast
  abilities: { str: 30, con: 22, int: 2, cha: 9 }
  hp: { value: 149, max: 149 }
  size: huge
  naturalArmor: 13
  vision: lowLight
  speeds: { land: 8 }
  overrides: { challengeLevel: 12 }
  skills:
    perception: { trained: true }
  notes: Wades into the thick of a group and cleaves through it. It cannot follow into a narrow tunnel.
items:
  - { from: classes/beast, system: { levels: 13 } }
  - weapons/slam
  - weapons/slam
  - weapons/bite
  - feats/power-attack
  - feats/cleave
  - feats/great-cleave
  - feats/toughness
  - { from: feats/weapon-focus, system: { weaponGroup: natural } }
