name: Spy Drone
type: npc
token: spy-drone
system:
  species: Second-degree droid
  nature: droid
  kind: droid
  abilities: { dex: 13, int: 11, wis: 12, cha: 9 }
  hp: { value: 5, max: 5 }
  size: small
  speeds: { fly: 6 }
  appendage: probe
  languages: [Binary, Basic]
  overrides: { challengeLevel: 0 }
  skills:
    perception: { trained: true }
    stealth: { trained: true }
  notes: Hovers out of reach and reports what it sees. Its inhibitor is gone, so it shoots when cornered.
items:
  - droids/second-degree-droid
  - { from: classes/nonheroic, system: { levels: 2 } }
  - weapons/hold-out-blaster
  - equipment/basic-processor
  - equipment/long-range-comlink
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/skill-focus, system: { skill: perception } }
  - { from: feats/skill-focus, system: { skill: stealth } }
  - feats/dodge
