name: Ice Prowler
type: npc
token: ice-prowler
system:
  species: Beast
  kind: beast
  abilities: { str: 21, dex: 14, con: 16, int: 2, wis: 12, cha: 8 }
  hp: { value: 52, max: 52 }
  size: large
  naturalArmor: 4
  vision: lowLight
  overrides: { challengeLevel: 6 }
  skills:
    stealth: { trained: true }
  notes: Lies in the snow until someone is in reach, and then uses both claws and its jaws.
items:
  - { from: classes/beast, system: { levels: 7 } }
  - weapons/claw
  - weapons/claw
  - weapons/bite
  - { from: feats/skill-focus, system: { skill: stealth } }
  - feats/power-attack
  - feats/cleave
