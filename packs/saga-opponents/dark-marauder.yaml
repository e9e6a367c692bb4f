name: Dark Marauder
type: npc
token: dark-marauder
system:
  species: Zabrak
  kind: forceUser
  abilities: { str: 17, dex: 16, int: 8, wis: 12, cha: 13 }
  hp: { value: 83, max: 83 }
  forcePoints: 10
  darkSide: 12
  languages: [Basic, Zabrak]
  overrides: { challengeLevel: 9 }
  skills:
    useTheForce: { trained: true }
  notes: Picks the strongest fighter, rages, and attacks with both blades every round.
items:
  - species/zabrak
  - { from: classes/jedi, system: { levels: 7 } }
  - { from: classes/sith-apprentice, system: { levels: 2 } }
  - weapons/double-lightsaber
  - feats/force-sensitivity
  - { from: feats/weapon-proficiency, system: { weaponGroup: lightsabers } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - feats/force-training
  - { from: feats/skill-focus, system: { skill: useTheForce } }
  - { from: feats/weapon-focus, system: { weaponGroup: lightsabers } }
  - feats/dual-weapon-mastery-i
  - feats/dual-weapon-mastery-ii
  - feats/power-attack
  - feats/toughness
  - { from: talents/deflect, system: { takenIn: jedi } }
  - { from: talents/block, system: { takenIn: jedi } }
  - { from: talents/weapon-specialization-lightsabers, system: { takenIn: jedi } }
  - { from: talents/power-of-the-dark-side, system: { takenIn: jedi } }
  - { from: talents/redirect-shot, system: { takenIn: sith-apprentice } }
  - techniques/force-point-recovery
  - powers/dark-rage
  - powers/surge
