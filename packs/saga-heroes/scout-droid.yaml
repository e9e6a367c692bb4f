name: Scout Droid
type: character
token: scout-droid
system:
  species: Fourth-degree droid
  nature: droid
  abilities: { str: 13, dex: 15, int: 12, wis: 14 }
  hp: { value: 34, max: 34 }
  experience: 3000
  shield: { value: 5, max: 5 }
  forcePoints: 6
  languages: [Binary, Basic]
  skills:
    initiative: { trained: true }
    mechanics: { trained: true }
    perception: { trained: true }
    stealth: { trained: true }
    survival: { trained: true }
  notes: A survey unit with a small shield generator.
items:
  - droids/fourth-degree-droid
  - from: classes/scout
    system:
      levels: 3
  - weapons/blaster-carbine
  - from: weapons/ion-pistol
    system:
      equipped: false
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - feats/point-blank-shot
  - feats/improved-damage-threshold
  - equipment/tool-kit
  - equipment/electrobinoculars
  - from: equipment/power-pack
    system:
      quantity: 2
  - { from: feats/skill-focus, system: { skill: perception } }
  - { from: talents/jury-rigger, system: { takenIn: scout } }
  - { from: talents/barter, system: { takenIn: scout } }
  - equipment/heuristic-processor
