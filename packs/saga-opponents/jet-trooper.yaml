name: Jet Trooper
type: npc
token: jet-trooper
system:
  species: Human
  kind: trooper
  abilities: { str: 15, dex: 16, con: 13, int: 12, cha: 8 }
  hp: { value: 30, max: 30 }
  forcePoints: 8
  languages: [Basic]
  overrides: { challengeLevel: 4 }
  skills:
    initiative: { trained: true }
    perception: { trained: true }
    pilot: { trained: true }
  notes: Jets to a roof or a flank, fires on the move, and never lands next to a blade.
items:
  - species/human
  - { from: classes/nonheroic, system: { levels: 3 } }
  - { from: classes/soldier, system: { levels: 3 } }
  - weapons/blaster-carbine
  - armor/armored-flight-suit
  - equipment/jet-pack
  - { from: weapons/frag-grenade, system: { equipped: false } }
  - equipment/power-pack
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - feats/armor-proficiency-light
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - feats/point-blank-shot
  - feats/running-attack
  - { from: feats/weapon-focus, system: { weaponGroup: rifles } }
  - feats/dodge
  - feats/mobility
  - { from: talents/armored-defense, system: { takenIn: soldier } }
  - { from: talents/weapon-specialization, system: { weaponGroup: rifles, takenIn: soldier } }
