name: Jedi
type: character
token: jedi
system:
  species: Human
  abilities: { str: 14, dex: 14, con: 12, cha: 13 }
  hp: { value: 45, max: 45 }
  experience: 3000
  forcePoints: 6
  languages: [Basic]
  skills:
    acrobatics: { trained: true }
    initiative: { trained: true }
    useTheForce: { trained: true }
  notes: A wandering student of the blade, who has yet to take Force Training.
items:
  - species/human
  - from: classes/jedi
    system:
      levels: 3
  - from: weapons/lightsaber
    system:
      twoHands: true
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: lightsabers } }
  - { from: feats/weapon-focus, system: { weaponGroup: lightsabers } }
  - feats/improved-defenses
  - feats/martial-arts-i
  - talents/block
  - talents/deflect
  - equipment/breath-mask
  - equipment/short-range-comlink
  - { from: feats/skill-focus, system: { skill: useTheForce } }
  - feats/force-sensitivity
