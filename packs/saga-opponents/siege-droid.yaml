name: Siege Droid
type: npc
token: siege-droid
system:
  species: Fourth-degree droid
  nature: droid
  kind: droid
  abilities: { str: 17, dex: 18, int: 12, wis: 13 }
  hp: { value: 135, max: 135 }
  forcePoints: 12
  size: huge
  appendage: claw
  shield: { value: 20, max: 20 }
  languages: [Binary, Basic]
  overrides: { challengeLevel: 14 }
  skills:
    initiative: { trained: true }
    perception: { trained: true }
    mechanics: { trained: true }
  notes: Shells groups with missiles from afar, then walks in with the cannon, two shots a round.
items:
  - droids/fourth-degree-droid
  - { from: classes/soldier, system: { levels: 14 } }
  - weapons/blaster-cannon
  - { from: weapons/missile-launcher, system: { equipped: false } }
  - armor/battle-armor
  - equipment/heuristic-processor
  - { from: equipment/power-pack, system: { quantity: 8 } }
  - feats/armor-proficiency-light
  - feats/armor-proficiency-medium
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: heavy } }
  - feats/point-blank-shot
  - { from: feats/weapon-focus, system: { weaponGroup: heavy } }
  - feats/precise-shot
  - feats/far-shot
  - { from: feats/double-attack, system: { weaponGroup: heavy } }
  - feats/toughness
  - feats/improved-damage-threshold
  - feats/improved-defenses
  - feats/burst-fire
  - feats/rapid-shot
  - feats/coordinated-attack
  - { from: talents/weapon-specialization, system: { weaponGroup: heavy, takenIn: soldier } }
  - { from: talents/devastating-attack, system: { weaponGroup: heavy, takenIn: soldier } }
  - { from: talents/penetrating-attack, system: { weaponGroup: heavy, takenIn: soldier } }
  - { from: talents/armored-defense, system: { takenIn: soldier } }
  - { from: talents/improved-armored-defense, system: { takenIn: soldier } }
  - { from: talents/indomitable, system: { takenIn: soldier } }
  - { from: talents/tough-as-nails, system: { takenIn: soldier } }
