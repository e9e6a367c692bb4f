name: Runaway Loader
type: npc
token: runaway-loader
system:
  species: Fifth-degree droid
  nature: droid
  kind: droid
  abilities: { str: 15, dex: 12, wis: 11, cha: 9 }
  hp: { value: 41, max: 41 }
  size: large
  appendage: claw
  languages: [Binary, Basic]
  overrides: { challengeLevel: 3 }
  skills:
    endurance: { trained: true }
  notes: A cargo lifter whose inhibitor has failed. It seizes whatever moves and squeezes.
items:
  - droids/fifth-degree-droid
  - { from: classes/nonheroic, system: { levels: 9 } }
  - equipment/basic-processor
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/skill-focus, system: { skill: endurance } }
  - feats/armor-proficiency-light
  - feats/toughness
  - feats/pin
  - feats/crush
  - feats/power-attack
