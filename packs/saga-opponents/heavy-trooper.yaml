name: Heavy Trooper
type: npc
token: heavy-trooper
system:
  species: Human
  kind: trooper
  abilities: { str: 12, dex: 15, con: 11, wis: 9, cha: 8 }
  hp: { value: 31, max: 31 }
  languages: [Basic]
  overrides: { challengeLevel: 3 }
  skills:
    endurance: { trained: true }
    perception: { trained: true }
  notes: Braces the gun and sweeps doorways with autofire. Throws a grenade at whoever digs in.
items:
  - species/human
  - { from: classes/nonheroic, system: { levels: 9 } }
  - weapons/light-repeating-blaster
  - { from: weapons/frag-grenade, system: { equipped: false, shots: { value: 2, max: 2 } } }
  - armor/stormtrooper-armor
  - { from: equipment/power-pack, system: { quantity: 3 } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: heavy } }
  - feats/armor-proficiency-light
  - { from: feats/weapon-focus, system: { weaponGroup: rifles } }
  - feats/burst-fire
  - feats/toughness
  - feats/point-blank-shot
