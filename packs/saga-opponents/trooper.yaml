name: Trooper
type: npc
token: trooper
system:
  species: Human
  kind: trooper
  overrides: { challengeLevel: 1 }
  abilities: { str: 12, dex: 11, cha: 9 }
  languages: [Basic]
  skills:
    endurance: { trained: true }
    perception: { trained: true }
  notes: Well armored and well drilled, but one good hit ends the fight for them.
items:
  - species/human
  - from: classes/nonheroic
    system:
      levels: 4
  - weapons/blaster-rifle
  - armor/stormtrooper-armor
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: heavy } }
  - feats/armor-proficiency-light
  - { from: feats/weapon-focus, system: { weaponGroup: rifles } }
  - equipment/power-pack
