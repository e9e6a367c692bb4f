name: Pirate Boarder
type: npc
token: pirate-boarder
system:
  species: Quarren
  speeds: { swim: 4 }
  kind: thug
  abilities: { str: 15, dex: 16, con: 13, int: 12, wis: 8 }
  hp: { value: 24, max: 24 }
  forcePoints: 7
  languages: [Basic, Quarrenese]
  overrides: { challengeLevel: 3 }
  skills:
    initiative: { trained: true }
    stealth: { trained: true }
  notes: Throws the stun grenade through the hatch, then shoots those who are still flat-footed.
items:
  - species/quarren
  - { from: classes/nonheroic, system: { levels: 3 } }
  - { from: classes/scoundrel, system: { levels: 2 } }
  - weapons/heavy-blaster-pistol
  - { from: weapons/vibroblade, system: { equipped: false } }
  - { from: weapons/stun-grenade, system: { equipped: false } }
  - armor/padded-flight-suit
  - equipment/binder-cuffs
  - equipment/power-pack
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - feats/armor-proficiency-light
  - feats/point-blank-shot
  - { from: feats/weapon-proficiency, system: { weaponGroup: advancedMelee } }
  - feats/precise-shot
  - feats/rapid-shot
  - { from: talents/sneak-attack, system: { takenIn: scoundrel } }
