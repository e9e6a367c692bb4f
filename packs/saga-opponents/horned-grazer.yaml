name: Horned Grazer
type: npc
token: horned-grazer
system:
  species: Beast
  kind: beast
  abilities: { str: 22, con: 18, int: 2, cha: 5 }
  hp: { value: 51, max: 51 }
  size: large
  naturalArmor: 5
  speeds: { land: 8 }
  overrides: { challengeLevel: 5 }
  skills:
    endurance: { trained: true }
  notes: Peaceful until its calves are near. Then it charges, wheels about and charges again.
items:
  - { from: classes/beast, system: { levels: 6 } }
  - weapons/gore
  - feats/powerful-charge
  - feats/bantha-rush
  - feats/improved-damage-threshold
