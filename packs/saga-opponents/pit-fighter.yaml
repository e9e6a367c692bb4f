name: Pit Fighter
type: npc
token: pit-fighter
system:
  species: Wookiee
  kind: thug
  abilities: { str: 16, dex: 13, con: 15, wis: 12, cha: 8 }
  hp: { value: 67, max: 67 }
  forcePoints: 7
  languages: [Shyriiwook]
  overrides: { challengeLevel: 5 }
  skills:
    climb: { trained: true }
    endurance: { trained: true }
    initiative: { trained: true }
  notes: Rages at once, grapples the smallest foe, and crushes them in a pin.
items:
  - species/wookiee
  - { from: classes/soldier, system: { levels: 5 } }
  - equipment/combat-gloves
  - feats/armor-proficiency-light
  - feats/armor-proficiency-medium
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - feats/martial-arts-i
  - feats/martial-arts-ii
  - feats/pin
  - feats/crush
  - { from: talents/melee-smash, system: { takenIn: soldier } }
  - { from: talents/expert-grappler, system: { takenIn: soldier } }
  - { from: talents/stunning-strike, system: { takenIn: soldier } }
