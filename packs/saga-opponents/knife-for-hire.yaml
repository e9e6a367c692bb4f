name: Knife for Hire
type: npc
token: knife-for-hire
system:
  species: Twi'lek
  kind: hunter
  abilities: { dex: 16, con: 13, int: 12, wis: 8, cha: 15 }
  hp: { value: 46, max: 46 }
  forcePoints: 8
  languages: [Basic, Ryl]
  overrides: { challengeLevel: 7 }
  skills:
    acrobatics: { trained: true }
    deception: { trained: true }
    initiative: { trained: true }
    perception: { trained: true }
    stealth: { trained: true }
  notes: Strikes from hiding or after a feint, and slips away from a fair fight.
items:
  - species/twilek
  - { from: classes/scoundrel, system: { levels: 7 } }
  - weapons/vibroblade
  - { from: weapons/hold-out-blaster, system: { equipped: false } }
  - equipment/security-kit
  - equipment/energy-cell
  - feats/point-blank-shot
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - feats/weapon-finesse
  - { from: feats/skill-focus, system: { skill: deception } }
  - feats/rapid-strike
  - { from: feats/weapon-proficiency, system: { weaponGroup: advancedMelee } }
  - feats/quick-draw
  - feats/dodge
  - { from: talents/sneak-attack, system: { takenIn: scoundrel } }
  - { from: talents/sneak-attack, system: { takenIn: scoundrel } }
  - { from: talents/sneak-attack, system: { takenIn: scoundrel } }
  - { from: talents/dastardly-strike, system: { takenIn: scoundrel } }
