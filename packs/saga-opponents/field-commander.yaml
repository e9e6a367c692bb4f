name: Field Commander
type: npc
token: field-commander
system:
  species: Human
  kind: leader
  abilities: { str: 8, dex: 16, con: 12, int: 13, cha: 17 }
  hp: { value: 80, max: 80 }
  forcePoints: 11
  languages: [Basic]
  overrides: { challengeLevel: 10 }
  skills:
    initiative: { trained: true }
    perception: { trained: true }
    persuasion: { trained: true }
    tactics: { trained: true }
    pilot: { trained: true }
    useComputer: { trained: true }
    deception: { trained: true }
    treatInjury: { trained: true }
  notes: Keeps a guard on each side for cover, lifts the whole unit's aim, and rallies it when it
    is hurt.
items:
  - species/human
  - { from: classes/noble, system: { levels: 3 } }
  - { from: classes/soldier, system: { levels: 4 } }
  - { from: classes/officer, system: { levels: 3 } }
  - weapons/heavy-blaster-pistol
  - equipment/code-cylinder
  - equipment/long-range-comlink
  - equipment/datapad
  - { from: equipment/power-pack, system: { quantity: 2 } }
  - feats/linguist
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - { from: feats/skill-focus, system: { skill: persuasion } }
  - feats/point-blank-shot
  - feats/precise-shot
  - { from: feats/weapon-focus, system: { weaponGroup: pistols } }
  - feats/improved-defenses
  - feats/toughness
  - feats/coordinated-attack
  - { from: feats/skill-focus, system: { skill: tactics } }
  - { from: talents/born-leader, system: { takenIn: noble } }
  - { from: talents/inspire-confidence, system: { takenIn: noble } }
  - { from: talents/battle-analysis, system: { takenIn: soldier } }
  - { from: talents/cover-fire, system: { takenIn: soldier } }
  - { from: talents/distant-command, system: { takenIn: officer } }
  - { from: talents/rally, system: { takenIn: officer } }
