name: Noble
type: class
icon: laurel-crown
system:
  baseAttack: threeQuarters
  defenses: { reflex: 1, will: 2 }
  startingHitPoints: 18
  trainedSkills: 6
  classSkills:
    [
      bureaucracy,
      deception,
      galacticLore,
      gatherInformation,
      initiative,
      lifeSciences,
      perception,
      persuasion,
      physicalSciences,
      pilot,
      ride,
      socialSciences,
      tactics,
      technology,
      treatInjury,
      useComputer,
    ]
  credits: { dice: 3d4, times: 400 }
  startingFeats:
    - { key: linguist }
    - { key: weapon-proficiency, choice: pistols }
    - { key: weapon-proficiency, choice: simple }
  bonusFeats:
    - { key: weapon-proficiency, choice: advancedMelee }
    - { key: weapon-proficiency, choice: rifles }
  trees: [influence, inspiration, leadership, lineage]
  notes: Leads, persuades and pays.
