name: Dune Leviathan
type: npc
token: dune-leviathan
system:
  species: Beast
  kind: beast
  abilities: { str: 36, dex: 8, con: 26, int: 2, wis: 12 }
  hp: { value: 216, max: 216 }
  size: gargantuan
  naturalArmor: 16
  vision: dark
  speeds: { land: 8, burrow: 6 }
  overrides: { challengeLevel: 15 }
  skills:
    perception: { trained: true }
  notes: Charges the largest thing that moves, and dives under the sand when it is badly hurt.
items:
  - { from: classes/beast, system: { levels: 16 } }
  - weapons/bite
  - weapons/gore
  - weapons/slam
  - feats/power-attack
  - feats/cleave
  - feats/powerful-charge
  - feats/toughness
  - feats/improved-defenses
  - feats/improved-damage-threshold
