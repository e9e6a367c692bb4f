name: Marksman
type: npc
token: marksman
system:
  species: Duros
  kind: trooper
  abilities: { dex: 16, con: 13, int: 12, wis: 15, cha: 8 }
  hp: { value: 46, max: 46 }
  forcePoints: 8
  languages: [Basic, Durese]
  overrides: { challengeLevel: 6 }
  skills:
    climb: { trained: true }
    initiative: { trained: true }
    perception: { trained: true }
    pilot: { trained: true }
    stealth: { trained: true }
    survival: { trained: true }
    endurance: { trained: true }
  notes: Aims before every shot, from as far off as the map allows, and moves when found.
items:
  - species/duros
  - { from: classes/scout, system: { levels: 6 } }
  - weapons/sporting-blaster-rifle
  - { from: weapons/blaster-pistol, system: { equipped: false } }
  - equipment/electrobinoculars
  - { from: equipment/power-pack, system: { quantity: 2 } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - feats/point-blank-shot
  - feats/precise-shot
  - feats/careful-shot
  - feats/deadeye
  - feats/far-shot
  - { from: feats/skill-focus, system: { skill: stealth } }
  - { from: talents/acute-senses, system: { takenIn: scout } }
  - { from: talents/keen-shot, system: { takenIn: scout } }
  - { from: talents/improved-stealth, system: { takenIn: scout } }
