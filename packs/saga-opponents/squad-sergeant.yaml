name: Squad Sergeant
type: npc
token: squad-sergeant
system:
  species: Human
  kind: leader
  abilities: { str: 12, dex: 16, con: 15, wis: 8, cha: 13 }
  hp: { value: 65, max: 65 }
  forcePoints: 7
  languages: [Basic]
  overrides: { challengeLevel: 5 }
  skills:
    endurance: { trained: true }
    initiative: { trained: true }
    perception: { trained: true }
    tactics: { trained: true }
  notes: Opens with Born Leader, then stays among the squad so that Cover Fire shields them all.
items:
  - species/human
  - { from: classes/soldier, system: { levels: 4 } }
  - classes/noble
  - weapons/blaster-rifle
  - { from: weapons/stun-baton, system: { equipped: false } }
  - armor/stormtrooper-armor
  - equipment/medpac
  - equipment/short-range-comlink
  - { from: equipment/power-pack, system: { quantity: 2 } }
  - feats/armor-proficiency-light
  - feats/armor-proficiency-medium
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - feats/point-blank-shot
  - feats/precise-shot
  - { from: feats/weapon-focus, system: { weaponGroup: rifles } }
  - feats/coordinated-attack
  - feats/toughness
  - feats/improved-defenses
  - { from: talents/battle-analysis, system: { takenIn: soldier } }
  - { from: talents/cover-fire, system: { takenIn: soldier } }
  - { from: talents/born-leader, system: { takenIn: noble } }
