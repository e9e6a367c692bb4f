name: Gun Walker
type: npc
token: gun-walker
system:
  species: Fourth-degree droid
  nature: droid
  kind: droid
  abilities: { str: 15, dex: 16, int: 13, wis: 12 }
  hp: { value: 80, max: 80 }
  forcePoints: 8
  size: large
  appendage: tool
  shield: { value: 15, max: 15 }
  languages: [Binary, Basic]
  overrides: { challengeLevel: 7 }
  skills:
    initiative: { trained: true }
    mechanics: { trained: true }
    perception: { trained: true }
  notes: Plants itself in a corridor behind its shields and fires bursts. Ion weapons stop it soonest.
items:
  - droids/fourth-degree-droid
  - { from: classes/soldier, system: { levels: 7 } }
  - weapons/light-repeating-blaster
  - equipment/heuristic-processor
  - { from: equipment/power-pack, system: { quantity: 6 } }
  - feats/armor-proficiency-light
  - feats/armor-proficiency-medium
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: heavy } }
  - feats/point-blank-shot
  - { from: feats/weapon-focus, system: { weaponGroup: rifles } }
  - feats/burst-fire
  - feats/rapid-shot
  - feats/toughness
  - { from: talents/weapon-specialization, system: { weaponGroup: rifles, takenIn: soldier } }
  - { from: talents/devastating-attack, system: { weaponGroup: rifles, takenIn: soldier } }
  - { from: talents/penetrating-attack, system: { weaponGroup: rifles, takenIn: soldier } }
  - { from: talents/indomitable, system: { takenIn: soldier } }
