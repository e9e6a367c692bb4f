name: Dark Lord
type: npc
token: dark-lord
system:
  species: Human
  kind: forceUser
  abilities: { str: 17, con: 12, int: 8, wis: 13, cha: 18 }
  hp: { value: 137, max: 137 }
  forcePoints: 14
  darkSide: 13
  languages: [Basic]
  overrides: { challengeLevel: 15 }
  skills:
    initiative: { trained: true }
    useTheForce: { trained: true }
  notes: Chokes the gunner, slams the group, and only then lights the blade. Tempts a hero who leans
    on the Force.
items:
  - species/human
  - { from: classes/jedi, system: { levels: 7 } }
  - { from: classes/sith-apprentice, system: { levels: 5 } }
  - { from: classes/sith-lord, system: { levels: 3 } }
  - { from: weapons/lightsaber, system: { twoHands: true } }
  - feats/force-sensitivity
  - { from: feats/weapon-proficiency, system: { weaponGroup: lightsabers } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - feats/force-training
  - feats/force-training
  - feats/force-training
  - { from: feats/skill-focus, system: { skill: useTheForce } }
  - { from: feats/weapon-focus, system: { weaponGroup: lightsabers } }
  - { from: feats/double-attack, system: { weaponGroup: lightsabers } }
  - feats/power-attack
  - feats/cleave
  - feats/improved-defenses
  - feats/toughness
  - { from: talents/deflect, system: { takenIn: jedi } }
  - { from: talents/block, system: { takenIn: jedi } }
  - { from: talents/power-of-the-dark-side, system: { takenIn: jedi } }
  - { from: talents/redirect-shot, system: { takenIn: jedi } }
  - { from: talents/weapon-specialization-lightsabers, system: { takenIn: sith-apprentice } }
  - { from: talents/dark-presence, system: { takenIn: sith-apprentice } }
  - { from: talents/swift-power, system: { takenIn: sith-apprentice } }
  - { from: talents/equilibrium, system: { takenIn: sith-lord } }
  - { from: talents/damage-reduction-10, system: { takenIn: sith-lord } }
  - {
      from: techniques/force-power-mastery,
      system: { subject: { key: force-grip, name: Force Grip } },
    }
  - techniques/force-point-recovery
  - secrets/devastating-power
  - secrets/multitarget-power
  - powers/force-lightning
  - powers/force-grip
  - powers/force-slam
  - powers/move-object
  - powers/dark-rage
  - powers/rebuke
