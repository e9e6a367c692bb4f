name: Bounty Hunter
type: npc
token: bounty-hunter
system:
  species: Trandoshan
  kind: hunter
  abilities: { str: 13, dex: 17, con: 16, wis: 12, cha: 8 }
  hp: { value: 120, max: 120 }
  forcePoints: 11
  languages: [Basic, Dosh]
  overrides: { challengeLevel: 11 }
  skills:
    endurance: { trained: true }
    initiative: { trained: true }
    perception: { trained: true }
    stealth: { trained: true }
    survival: { trained: true }
  notes: Studies the quarry with Familiar Foe, nets it, and shoots to stun. It is paid more for the
    living.
items:
  - species/trandoshan
  - { from: classes/scout, system: { levels: 4 } }
  - { from: classes/soldier, system: { levels: 3 } }
  - { from: classes/bounty-hunter, system: { levels: 4 } }
  - weapons/blaster-carbine
  - { from: weapons/net, system: { equipped: false } }
  - { from: weapons/stun-grenade, system: { equipped: false, shots: { value: 2, max: 2 } } }
  - armor/armored-flight-suit
  - { from: equipment/binder-cuffs, system: { quantity: 2 } }
  - equipment/electrobinoculars
  - { from: equipment/power-pack, system: { quantity: 2 } }
  - feats/shake-it-off
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - feats/toughness
  - feats/armor-proficiency-light
  - feats/point-blank-shot
  - feats/precise-shot
  - { from: feats/weapon-focus, system: { weaponGroup: rifles } }
  - feats/rapid-shot
  - feats/careful-shot
  - feats/deadeye
  - { from: feats/skill-focus, system: { skill: survival } }
  - { from: talents/acute-senses, system: { takenIn: scout } }
  - { from: talents/expert-tracker, system: { takenIn: scout } }
  - { from: talents/armored-defense, system: { takenIn: soldier } }
  - { from: talents/improved-armored-defense, system: { takenIn: soldier } }
  - { from: talents/keen-shot, system: { takenIn: bounty-hunter } }
  - { from: talents/dastardly-strike, system: { takenIn: bounty-hunter } }
