name: Assassin Droid
type: npc
token: assassin-droid
system:
  species: Fourth-degree droid
  nature: droid
  kind: droid
  abilities: { str: 16, dex: 17, int: 13, wis: 12 }
  hp: { value: 69, max: 69 }
  forcePoints: 10
  languages: [Binary, Basic]
  overrides: { challengeLevel: 10 }
  skills:
    acrobatics: { trained: true }
    initiative: { trained: true }
    perception: { trained: true }
    stealth: { trained: true }
  notes: Hides close to its mark, aims, and fires once. It keeps the detonator for its own capture.
items:
  - droids/fourth-degree-droid
  - { from: classes/scoundrel, system: { levels: 5 } }
  - { from: classes/soldier, system: { levels: 5 } }
  - weapons/blaster-rifle
  - { from: weapons/knife, system: { equipped: false } }
  - { from: weapons/thermal-detonator, system: { equipped: false } }
  - equipment/heuristic-processor
  - { from: equipment/power-pack, system: { quantity: 3 } }
  - feats/point-blank-shot
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - feats/precise-shot
  - feats/deadeye
  - { from: feats/skill-focus, system: { skill: stealth } }
  - { from: feats/weapon-focus, system: { weaponGroup: rifles } }
  - feats/careful-shot
  - feats/sniper
  - feats/toughness
  - feats/improved-defenses
  - { from: talents/sneak-attack, system: { takenIn: scoundrel } }
  - { from: talents/sneak-attack, system: { takenIn: scoundrel } }
  - { from: talents/dastardly-strike, system: { takenIn: scoundrel } }
  - { from: talents/weapon-specialization, system: { weaponGroup: rifles, takenIn: soldier } }
  - { from: talents/devastating-attack, system: { weaponGroup: rifles, takenIn: soldier } }
  - { from: talents/penetrating-attack, system: { weaponGroup: rifles, takenIn: soldier } }
