name: Scout Trooper
type: npc
token: scout-trooper
system:
  species: Human
  kind: trooper
  abilities: { str: 9, dex: 14, con: 11, wis: 12, cha: 8 }
  hp: { value: 15, max: 15 }
  languages: [Basic]
  overrides: { challengeLevel: 2 }
  skills:
    perception: { trained: true }
    stealth: { trained: true }
  notes: Watches from hiding, calls the squad in, and shoots only from a distance.
items:
  - species/human
  - { from: classes/nonheroic, system: { levels: 6 } }
  - weapons/blaster-carbine
  - { from: weapons/hold-out-blaster, system: { equipped: false } }
  - armor/combat-jumpsuit
  - equipment/electrobinoculars
  - equipment/long-range-comlink
  - equipment/power-pack
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - feats/armor-proficiency-light
  - { from: feats/skill-focus, system: { skill: stealth } }
  - feats/point-blank-shot
  - feats/far-shot
