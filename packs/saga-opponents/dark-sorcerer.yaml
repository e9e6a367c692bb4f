name: Dark Sorcerer
type: npc
token: dark-sorcerer
system:
  species: Human
  kind: forceUser
  abilities: { str: 8, dex: 12, con: 13, wis: 16, cha: 17 }
  hp: { value: 68, max: 68 }
  forcePoints: 11
  darkSide: 16
  languages: [Basic]
  overrides: { challengeLevel: 11 }
  skills:
    deception: { trained: true }
    initiative: { trained: true }
    perception: { trained: true }
    persuasion: { trained: true }
    galacticLore: { trained: true }
    useTheForce: { trained: true }
    pilot: { trained: true }
  notes: Raises Damage Reduction behind servants, then throws lightning. Keeps Rebuke for a Jedi.
items:
  - species/human
  - { from: classes/noble, system: { levels: 7 } }
  - { from: classes/force-adept, system: { levels: 4 } }
  - weapons/hold-out-blaster
  - { from: weapons/knife, system: { equipped: false } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: pistols } }
  - { from: feats/weapon-proficiency, system: { weaponGroup: simple } }
  - feats/force-sensitivity
  - feats/force-training
  - feats/force-training
  - { from: feats/skill-focus, system: { skill: useTheForce } }
  - { from: feats/skill-focus, system: { skill: deception } }
  - { from: feats/skill-focus, system: { skill: persuasion } }
  - feats/strong-in-the-force
  - feats/weapon-finesse
  - { from: talents/power-of-the-dark-side, system: { takenIn: noble } }
  - { from: talents/dark-presence, system: { takenIn: noble } }
  - { from: talents/swift-power, system: { takenIn: noble } }
  - { from: talents/presence, system: { takenIn: noble } }
  - { from: talents/damage-reduction-10, system: { takenIn: force-adept } }
  - { from: talents/telekinetic-savant, system: { takenIn: force-adept } }
  - {
      from: techniques/force-power-mastery,
      system: { subject: { key: force-lightning, name: Force Lightning } },
    }
  - techniques/force-point-recovery
  - powers/force-lightning
  - powers/force-lightning
  - powers/force-grip
  - powers/force-slam
  - powers/farseeing
  - powers/mind-trick
  - powers/rebuke
  - powers/negate-energy
