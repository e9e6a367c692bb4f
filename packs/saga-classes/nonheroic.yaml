name: Nonheroic
type: class
icon: person
system:
  heroic: false
  baseAttack: threeQuarters
  hitDie: 4
  talents: none
  extra: none
  forcePoints: 0
  destinyPoints: 0
  trainedSkills: 1
  classSkills:
    [
      acrobatics,
      bureaucracy,
      climb,
      deception,
      endurance,
      galacticLore,
      gatherInformation,
      initiative,
      jump,
      lifeSciences,
      mechanics,
      perception,
      persuasion,
      physicalSciences,
      pilot,
      ride,
      socialSciences,
      stealth,
      survival,
      swim,
      tactics,
      technology,
      treatInjury,
      useComputer,
    ]
  startingFeatPicks: 3
  startingFeats:
    - { key: armor-proficiency-light }
    - { key: armor-proficiency-medium }
    - { key: skill-focus }
    - { key: skill-training }
    - { key: weapon-proficiency, choice: advancedMelee }
    - { key: weapon-proficiency, choice: heavy }
    - { key: weapon-proficiency, choice: pistols }
    - { key: weapon-proficiency, choice: rifles }
    - { key: weapon-proficiency, choice: simple }
  notes: Guards, workers and everyone else. These levels add nothing to defenses or damage.
