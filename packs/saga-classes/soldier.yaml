name: Soldier
type: class
icon: rank-3
system:
  defenses: { reflex: 1, fortitude: 2 }
  hitDie: 10
  startingHitPoints: 30
  trainedSkills: 3
  classSkills:
    [
      bureaucracy,
      climb,
      endurance,
      galacticLore,
      initiative,
      jump,
      lifeSciences,
      mechanics,
      perception,
      physicalSciences,
      pilot,
      socialSciences,
      swim,
      tactics,
      technology,
      treatInjury,
      useComputer,
    ]
  credits: { dice: 3d4, times: 250 }
  startingFeats:
    - { key: armor-proficiency-light }
    - { key: armor-proficiency-medium }
    - { key: weapon-proficiency, choice: pistols }
    - { key: weapon-proficiency, choice: rifles }
    - { key: weapon-proficiency, choice: simple }
  bonusFeats:
    - { key: weapon-proficiency, choice: advancedMelee }
    - { key: weapon-proficiency, choice: heavy }
  trees: [armor-specialist, brawler, commando, weapon-specialist]
  notes: Trained to fight with anything.
