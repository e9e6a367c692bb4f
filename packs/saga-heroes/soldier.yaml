name: Soldier
type: character
token: soldier
system:
  species: Human
  abilities: { str: 13, dex: 15, con: 14, wis: 12, cha: 8 }
  hp: { value: 48, max: 48 }
  experience: 3000
  forcePoints: 6
  languages: [Basic]
  skills:
    endurance: { trained: true }
    initiative: { trained: true }
    perception: { trained: true }
    treatInjury: { trained: true }
  notes: A veteran who holds the line with a rifle.
items:
  - species/human
  - from: classes/soldier
    system:
      levels: 3
  - weapons/blaster-rifle
  - from: weapons/vibroblade
    system:
      equipped: false
  - from: weapons/frag-grenade
    system:
      equipped: false
      shots: { value: 2, max: 2 }
  - armor/combat-jumpsuit
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: advancedMelee } }
  - feats/armor-proficiency-light
  - feats/armor-proficiency-medium
  - feats/point-blank-shot
  - { from: feats/weapon-focus, system: { weaponGroup: rifles } }
  - feats/extra-second-wind
  - equipment/medpac
  - from: equipment/power-pack
    system:
      quantity: 2
  - equipment/short-range-comlink
  - { from: talents/armored-defense, system: { takenIn: soldier } }
  - { from: talents/battle-analysis, system: { takenIn: soldier } }
