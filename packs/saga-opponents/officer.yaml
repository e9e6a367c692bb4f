name: Officer
type: npc
token: officer
system:
  species: Human
  kind: leader
  overrides: { challengeLevel: 5 }
  abilities: { str: 8, dex: 14, int: 12, wis: 12, cha: 14 }
  hp: { value: 35, max: 35 }
  forcePoints: 1
  languages: [Basic]
  skills:
    bureaucracy: { trained: true }
    deception: { trained: true }
    initiative: { trained: true }
    perception: { trained: true }
    persuasion: { trained: true }
    pilot: { trained: true }
    tactics: { trained: true }
    useComputer: { trained: true }
  notes: Gives the orders from behind the squad, and has one Force Point left.
items:
  - species/human
  - from: classes/noble
    system:
      levels: 4
  - classes/soldier
  - weapons/blaster-pistol
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - feats/point-blank-shot
  - feats/precise-shot
  - equipment/code-cylinder
  - equipment/short-range-comlink
  - equipment/power-pack
  - { from: feats/skill-focus, system: { skill: persuasion } }
  - { from: feats/skill-focus, system: { skill: tactics } }
  - feats/armor-proficiency-light
  - { from: talents/born-leader, system: { takenIn: noble } }
  - { from: talents/coordinate, system: { takenIn: noble } }
  - { from: talents/battle-analysis, system: { takenIn: soldier } }
