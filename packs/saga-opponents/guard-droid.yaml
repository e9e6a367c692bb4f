name: Guard Droid
type: npc
token: guard-droid
system:
  species: Fourth-degree droid
  nature: droid
  kind: droid
  overrides: { challengeLevel: 3 }
  abilities: { str: 14, cha: 8 }
  hp: { value: 25, max: 25 }
  shield: { value: 10, max: 10 }
  reductions:
    - { value: 2 }
  languages: [Binary, Basic]
  skills:
    perception: { trained: true }
  notes: A sentry behind shields and thick plating. Ion weapons are the answer.
items:
  - droids/fourth-degree-droid
  - from: classes/nonheroic
    system:
      levels: 4
  - from: classes/soldier
    system:
      levels: 2
  - weapons/blaster-carbine
  - from: weapons/stun-baton
    system:
      equipped: false
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - equipment/power-pack
  - { from: feats/skill-focus, system: { skill: perception } }
  - feats/armor-proficiency-light
  - feats/armor-proficiency-medium
  - feats/toughness
  - feats/coordinated-attack
  - { from: talents/expert-grappler, system: { takenIn: soldier } }
  - equipment/heuristic-processor
