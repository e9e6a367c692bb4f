name: Militia Recruit
type: npc
token: militia-recruit
system:
  species: Human
  kind: trooper
  abilities: { str: 11, dex: 13, con: 12, wis: 9, cha: 8 }
  hp: { value: 9, max: 9 }
  languages: [Basic]
  overrides: { challengeLevel: 0 }
  skills:
    endurance: { trained: true }
    perception: { trained: true }
  notes: Fires from cover beside a friend, and gives up once half of the squad is down.
items:
  - species/human
  - { from: classes/nonheroic, system: { levels: 2 } }
  - weapons/slugthrower-rifle
  - { from: weapons/knife, system: { equipped: false } }
  - armor/blast-helmet-and-vest
  - { from: equipment/clip, system: { quantity: 2 } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - feats/armor-proficiency-light
  - { from: feats/skill-focus, system: { skill: perception } }
  - feats/toughness
