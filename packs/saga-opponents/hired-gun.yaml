name: Hired Gun
type: npc
token: hired-gun
system:
  species: Duros
  kind: hunter
  abilities: { str: 8, dex: 17, con: 16, wis: 12, cha: 13 }
  hp: { value: 59, max: 59 }
  forcePoints: 10
  languages: [Basic, Durese]
  overrides: { challengeLevel: 8 }
  skills:
    acrobatics: { trained: true }
    deception: { trained: true }
    initiative: { trained: true }
    perception: { trained: true }
    pilot: { trained: true }
  notes:
    Counts on drawing first. Closes to six squares, and fires both pistols at a foe who is caught
    out.
items:
  - species/duros
  - { from: classes/scoundrel, system: { levels: 7 } }
  - classes/gunslinger
  - weapons/blaster-pistol
  - weapons/blaster-pistol
  - { from: equipment/power-pack, system: { quantity: 2 } }
  - feats/point-blank-shot
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - feats/precise-shot
  - feats/quick-draw
  - feats/dual-weapon-mastery-i
  - { from: feats/weapon-focus, system: { weaponGroup: pistols } }
  - { from: feats/skill-focus, system: { skill: initiative } }
  - feats/deadeye
  - { from: talents/knack, system: { takenIn: scoundrel } }
  - { from: talents/lucky-shot, system: { takenIn: scoundrel } }
  - { from: talents/sneak-attack, system: { takenIn: scoundrel } }
  - { from: talents/skirmisher, system: { takenIn: scoundrel } }
  - { from: talents/fortunes-favor, system: { takenIn: gunslinger } }
