name: Marsh Witch
type: npc
token: marsh-witch
system:
  species: Human
  kind: forceUser
  abilities: { str: 8, dex: 13, con: 12, wis: 15, cha: 16 }
  hp: { value: 52, max: 52 }
  forcePoints: 8
  darkSide: 15
  languages: [Basic]
  overrides: { challengeLevel: 6 }
  skills:
    initiative: { trained: true }
    perception: { trained: true }
    stealth: { trained: true }
    survival: { trained: true }
    useTheForce: { trained: true }
    endurance: { trained: true }
  notes: Sends beasts ahead, and casts from the reeds. She grips whoever comes close.
items:
  - species/human
  - { from: classes/scout, system: { levels: 6 } }
  - weapons/spear
  - { from: weapons/sling, system: { equipped: false } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: rifles } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - feats/force-sensitivity
  - feats/force-training
  - feats/force-training
  - { from: feats/skill-focus, system: { skill: useTheForce } }
  - { from: feats/skill-focus, system: { skill: stealth } }
  - feats/dodge
  - { from: feats/skill-focus, system: { skill: survival } }
  - { from: talents/adept-spellcaster, system: { takenIn: scout } }
  - { from: talents/charm-beast, system: { takenIn: scout } }
  - { from: talents/evasion, system: { takenIn: scout } }
  - powers/force-lightning
  - powers/force-grip
  - powers/force-stun
  - powers/mind-trick
  - powers/negate-energy
  - powers/force-slam
