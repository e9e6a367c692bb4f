name: Honor Guard
type: npc
token: honor-guard
system:
  species: Human
  kind: trooper
  abilities: { str: 18, dex: 13, con: 17, wis: 12, cha: 8 }
  hp: { value: 142, max: 142 }
  forcePoints: 12
  languages: [Basic]
  overrides: { challengeLevel: 12 }
  skills:
    endurance: { trained: true }
    initiative: { trained: true }
    perception: { trained: true }
    jump: { trained: true }
  notes: Stands next to its master and takes the blows with Harm's Way. Strikes at anyone who tries
    to pass.
items:
  - species/human
  - { from: classes/soldier, system: { levels: 8 } }
  - { from: classes/elite-trooper, system: { levels: 4 } }
  - { from: weapons/force-pike, system: { twoHands: true } }
  - { from: weapons/heavy-blaster-pistol, system: { equipped: false } }
  - armor/ceremonial-armor
  - equipment/short-range-comlink
  - equipment/power-pack
  - feats/armor-proficiency-light
  - feats/armor-proficiency-medium
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: advancedMelee } }
  - feats/point-blank-shot
  - feats/martial-arts-i
  - { from: feats/weapon-focus, system: { weaponGroup: advancedMelee } }
  - feats/power-attack
  - feats/cleave
  - { from: feats/double-attack, system: { weaponGroup: advancedMelee } }
  - feats/combat-reflexes
  - feats/rapid-strike
  - feats/toughness
  - { from: talents/armored-defense, system: { takenIn: soldier } }
  - { from: talents/improved-armored-defense, system: { takenIn: soldier } }
  - { from: talents/juggernaut, system: { takenIn: soldier } }
  - {
      from: talents/weapon-specialization,
      system: { weaponGroup: advancedMelee, takenIn: soldier },
    }
  - { from: talents/harms-way, system: { takenIn: elite-trooper } }
  - { from: talents/indomitable, system: { takenIn: elite-trooper } }
