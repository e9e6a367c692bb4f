name: Thug
type: npc
token: thug
system:
  species: Human
  kind: thug
  overrides: { challengeLevel: 0 }
  abilities: { str: 13, con: 12, int: 8, wis: 9, cha: 9 }
  hp: { value: 7, max: 7 }
  languages: [Basic]
  skills:
    endurance: { trained: true }
    persuasion: { trained: true }
  notes: Hired muscle that runs when the odds turn.
items:
  - species/human
  - from: classes/nonheroic
    system:
      levels: 2
  - weapons/club
  - from: weapons/hold-out-blaster
    system:
      equipped: false
  - armor/blast-helmet-and-vest
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - feats/armor-proficiency-light
  - equipment/energy-cell
  - feats/toughness
  - { from: feats/weapon-proficiency, system: { weaponGroup: advancedMelee } }
