name: Infantry Droid
type: npc
token: infantry-droid
system:
  species: Fourth-degree droid
  nature: droid
  kind: droid
  abilities: { str: 12, dex: 13, wis: 11, cha: 9 }
  hp: { value: 10, max: 10 }
  languages: [Binary, Basic]
  overrides: { challengeLevel: 1 }
  skills:
    perception: { trained: true }
  notes: Marches in ranks and fires at the nearest foe. It takes cover only when it is told to.
items:
  - droids/fourth-degree-droid
  - { from: classes/nonheroic, system: { levels: 3 } }
  - weapons/blaster-carbine
  - equipment/basic-processor
  - equipment/short-range-comlink
  - equipment/power-pack
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - feats/toughness
  - { from: feats/weapon-focus, system: { weaponGroup: rifles } }
