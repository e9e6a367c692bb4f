name: Crime Boss
type: npc
token: crime-boss
system:
  species: Bothan
  kind: leader
  abilities: { str: 8, dex: 13, con: 12, int: 17, cha: 18 }
  hp: { value: 79, max: 79 }
  forcePoints: 12
  languages: [Basic, Bothese]
  overrides: { challengeLevel: 13 }
  skills:
    deception: { trained: true }
    gatherInformation: { trained: true }
    initiative: { trained: true }
    perception: { trained: true }
    persuasion: { trained: true }
    bureaucracy: { trained: true }
    galacticLore: { trained: true }
    pilot: { trained: true }
    useComputer: { trained: true }
  notes: Stays behind bodyguards, spurs them on, and demands the surrender of whoever is bleeding.
items:
  - species/bothan
  - { from: classes/noble, system: { levels: 5 } }
  - { from: classes/scoundrel, system: { levels: 3 } }
  - { from: classes/crime-lord, system: { levels: 4 } }
  - classes/soldier
  - weapons/heavy-blaster-pistol
  - { from: weapons/hold-out-blaster, system: { equipped: false } }
  - equipment/short-range-comlink
  - equipment/datapad
  - equipment/power-pack
  - feats/linguist
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - feats/point-blank-shot
  - feats/armor-proficiency-light
  - { from: feats/skill-focus, system: { skill: persuasion } }
  - { from: feats/skill-focus, system: { skill: deception } }
  - feats/precise-shot
  - feats/improved-defenses
  - feats/toughness
  - feats/dodge
  - { from: feats/weapon-focus, system: { weaponGroup: pistols } }
  - feats/improved-damage-threshold
  - { from: talents/connections, system: { takenIn: noble } }
  - { from: talents/inspire-confidence, system: { takenIn: noble } }
  - { from: talents/bolster-ally, system: { takenIn: noble } }
  - { from: talents/fools-luck, system: { takenIn: scoundrel } }
  - { from: talents/knack, system: { takenIn: scoundrel } }
  - { from: talents/presence, system: { takenIn: crime-lord } }
  - { from: talents/demand-surrender, system: { takenIn: crime-lord } }
  - { from: talents/weaken-resolve, system: { takenIn: crime-lord } }
  - { from: talents/improved-weaken-resolve, system: { takenIn: crime-lord } }
  - { from: talents/draw-fire, system: { takenIn: soldier } }
