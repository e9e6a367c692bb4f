name: Guard Droid
type: npc
token: guard-droid
system:
  species: Fourth-degree droid
  nature: droid
  abilities: { str: 14, dex: 12, int: 8, cha: 6 }
  hp: { value: 25, max: 25 }
  shield: { value: 10, max: 10 }
  reductions:
    - { value: 2 }
  skills:
    perception: { trained: true, focus: true }
  notes: A sentry behind shields and thick plating. Ion weapons are the answer.
items:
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
