name: Commando
type: npc
token: commando
system:
  species: Zabrak
  kind: trooper
  abilities: { str: 13, dex: 17, con: 16, wis: 12, cha: 8 }
  hp: { value: 112, max: 112 }
  forcePoints: 10
  languages: [Basic, Zabrak]
  overrides: { challengeLevel: 9 }
  skills:
    initiative: { trained: true }
    mechanics: { trained: true }
    perception: { trained: true }
  notes: Mines the way out first. Uses Rapid Shot while moving up, and Double Attack once in cover.
items:
  - species/zabrak
  - { from: classes/soldier, system: { levels: 7 } }
  - { from: classes/elite-trooper, system: { levels: 2 } }
  - weapons/heavy-blaster-rifle
  - { from: weapons/knife, system: { equipped: false } }
  - { from: weapons/frag-grenade, system: { equipped: false, shots: { value: 2, max: 2 } } }
  - armor/armored-flight-suit
  - equipment/explosive-charge
  - equipment/medpac
  - { from: equipment/power-pack, system: { quantity: 3 } }
  - feats/armor-proficiency-light
  - feats/armor-proficiency-medium
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - feats/point-blank-shot
  - feats/martial-arts-i
  - { from: feats/weapon-focus, system: { weaponGroup: rifles } }
  - feats/precise-shot
  - feats/rapid-shot
  - { from: feats/double-attack, system: { weaponGroup: rifles } }
  - feats/toughness
  - { from: talents/armored-defense, system: { takenIn: soldier } }
  - { from: talents/improved-armored-defense, system: { takenIn: soldier } }
  - { from: talents/weapon-specialization, system: { weaponGroup: rifles, takenIn: soldier } }
  - { from: talents/demolitionist, system: { takenIn: soldier } }
  - { from: talents/indomitable, system: { takenIn: elite-trooper } }
