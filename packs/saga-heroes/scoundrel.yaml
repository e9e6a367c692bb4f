name: Scoundrel
type: character
token: scoundrel
system:
  species: Human
  abilities: { dex: 15, con: 12, int: 13, wis: 8, cha: 14 }
  hp: { value: 29, max: 29 }
  experience: 3000
  forcePoints: 6
  languages: [Basic]
  skills:
    acrobatics: { trained: true }
    deception: { trained: true }
    initiative: { trained: true }
    mechanics: { trained: true }
    pilot: { trained: true }
    stealth: { trained: true }
  notes: A smuggler who shoots best up close.
items:
  - species/human
  - from: classes/scoundrel
    system:
      levels: 3
  - weapons/blaster-pistol
  - from: weapons/knife
    system:
      equipped: false
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - feats/point-blank-shot
  - feats/precise-shot
  - feats/weapon-finesse
  - equipment/security-kit
  - equipment/datapad
  - equipment/short-range-comlink
  - from: equipment/power-pack
    system:
      quantity: 2
  - { from: feats/skill-focus, system: { skill: deception } }
  - { from: feats/skill-focus, system: { skill: stealth } }
  - { from: talents/fools-luck, system: { takenIn: scoundrel } }
  - { from: talents/gambler, system: { takenIn: scoundrel } }
