name: Dark Initiate
type: npc
token: dark-initiate
system:
  species: Human
  kind: forceUser
  abilities: { str: 14, dex: 12, int: 8, wis: 13, cha: 15 }
  hp: { value: 37, max: 37 }
  forcePoints: 6
  darkSide: 6
  languages: [Basic]
  overrides: { challengeLevel: 2 }
  skills:
    initiative: { trained: true }
    useTheForce: { trained: true }
  notes: Eager and half trained. Shoves a foe away from its friends, then rages and rushes in.
items:
  - species/human
  - { from: classes/jedi, system: { levels: 2 } }
  - weapons/short-lightsaber
  - feats/force-sensitivity
  - { from: feats/weapon-proficiency, system: { weaponGroup: lightsabers } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - feats/force-training
  - { from: feats/skill-focus, system: { skill: useTheForce } }
  - feats/toughness
  - { from: talents/power-of-the-dark-side, system: { takenIn: jedi } }
  - powers/dark-rage
  - powers/force-thrust
