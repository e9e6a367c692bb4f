name: Cutpurse
type: npc
token: cutpurse
system:
  species: Rodian
  kind: thug
  abilities: { str: 11, dex: 13, con: 12, wis: 9, cha: 8 }
  hp: { value: 7, max: 7 }
  languages: [Basic, Rodese]
  overrides: { challengeLevel: 0 }
  skills:
    stealth: { trained: true }
  notes: Takes one shot from an alley and runs with whatever it has grabbed.
items:
  - species/rodian
  - { from: classes/nonheroic, system: { levels: 2 } }
  - weapons/hold-out-blaster
  - { from: weapons/knife, system: { equipped: false } }
  - equipment/energy-cell
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/skill-focus, system: { skill: stealth } }
  - feats/running-attack
