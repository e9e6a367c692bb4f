name: Gate Brute
type: npc
token: gate-brute
system:
  species: Gamorrean
  kind: thug
  abilities: { str: 14, dex: 11, con: 12, int: 9, cha: 8 }
  hp: { value: 27, max: 27 }
  languages: [Gamorrean]
  overrides: { challengeLevel: 2 }
  skills:
    endurance: { trained: true }
  notes: Blocks the door, charges the nearest foe, and puts everything into Power Attack.
items:
  - species/gamorrean
  - { from: classes/nonheroic, system: { levels: 6 } }
  - weapons/vibro-ax
  - armor/blast-helmet-and-vest
  - feats/improved-damage-threshold
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: advancedMelee } }
  - feats/armor-proficiency-light
  - feats/power-attack
  - feats/cleave
  - feats/toughness
