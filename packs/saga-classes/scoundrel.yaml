name: Scoundrel
type: class
icon: rolling-dices
system:
  baseAttack: threeQuarters
  defenses: { reflex: 2, will: 1 }
  startingHitPoints: 18
  trainedSkills: 4
  classSkills:
    [
      acrobatics,
      bureaucracy,
      deception,
      galacticLore,
      gatherInformation,
      initiative,
      lifeSciences,
      mechanics,
      perception,
      persuasion,
      physicalSciences,
      pilot,
      socialSciences,
      stealth,
      tactics,
      technology,
      useComputer,
    ]
  credits: { dice: 3d4, times: 250 }
  startingFeats:
    - { key: point-blank-shot }
    - { key: weapon-proficiency, choice: pistols }
    - { key: weapon-proficiency, choice: simple }
  bonusFeats:
    - { key: weapon-proficiency, choice: advancedMelee }
  trees: [fortune, misfortune, slicer, spacer]
  notes: Lives by wit and luck.
