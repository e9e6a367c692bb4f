name: Jedi
type: character
token: jedi
system:
  species: Human
  abilities: { str: 14, dex: 14, con: 12, cha: 13 }
  hp: { value: 45, max: 45 }
  forcePoints: 6
  skills:
    acrobatics: { trained: true }
    initiative: { trained: true }
    useTheForce: { trained: true, focus: true }
  notes: A wandering student of the blade. Force Sensitivity is played by hand.
items:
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
