name: Fallen Apprentice
type: npc
token: fallen-apprentice
system:
  species: Zabrak
  kind: forceUser
  abilities: { str: 16, dex: 12, int: 8, wis: 13, cha: 15 }
  hp: { value: 46, max: 46 }
  forcePoints: 7
  darkSide: 9
  languages: [Basic, Zabrak]
  overrides: { challengeLevel: 4 }
  skills:
    useTheForce: { trained: true }
  notes: Surges across the room, deflecting fire, and spends Battle Strike on the first swing.
items:
  - species/zabrak
  - { from: classes/jedi, system: { levels: 4 } }
  - { from: weapons/lightsaber, system: { twoHands: true } }
  - feats/force-sensitivity
  - { from: feats/weapon-proficiency, system: { weaponGroup: lightsabers } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - feats/force-training
  - { from: feats/skill-focus, system: { skill: useTheForce } }
  - { from: feats/weapon-focus, system: { weaponGroup: lightsabers } }
  - feats/power-attack
  - { from: talents/deflect, system: { takenIn: jedi } }
  - { from: talents/block, system: { takenIn: jedi } }
  - powers/battle-strike
  - powers/surge
